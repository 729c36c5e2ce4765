package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.format.RecordFile;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import java.time.Duration;
import java.util.Optional;

/**
 * The loop of terminal play. A line is acted on only when the game waits for a person, so a script gives the same game
 * however fast the computer answers; at a terminal, commands are also taken while it thinks.
 */
final class PlayLoop implements AutoCloseable {
    /** How long a game between two AIs waits for a missing plug-in when there is nobody to ask. */
    private static final Duration WAIT_FOR_PLUGIN = Duration.ofSeconds(10);

    private final TerminalServices services;
    private final Console console;
    private final EventQueue queue;
    private final CurrentGame current;
    private final Interpreter interpreter;
    private final ExitCheck exit;
    private boolean isAboutToQuit;

    PlayLoop(TerminalServices services, Console console, Invocation call) {
        this.services = services;
        this.console = console;
        queue = new EventQueue(console, services.notices());
        current = new CurrentGame(console, new GamePrinter(console, call, services), services.sound(), queue);
        interpreter = new Interpreter(services, console, current, verbs -> verbs);
        exit = new ExitCheck(services, console, queue, current);
        console.complete(interpreter::words);
        console.onInterrupt(() -> queue.execute(current::leave));
    }

    /** Takes a line that was typed before the game began. */
    void typeAhead(InputLine line) {
        queue.putLine(line);
        isAboutToQuit = Synonyms.usual(line.firstWord()).equals("quit");
    }

    boolean isAboutToQuit() {
        return isAboutToQuit;
    }

    /** Plays until the person leaves, or two AIs have finished, and returns the exit status. */
    int play(Game first, boolean isNew) throws InterruptedException {
        return play(first, isNew, Optional.empty());
    }

    /** The same, for a game that may have come from a file. */
    int play(Game first, boolean isNew, Optional<RecordFile> file) throws InterruptedException {
        current.attach(first, isNew);
        file.ifPresent(current::tieTo);
        int status = run();
        current.close();
        return exit.leave(status);
    }

    private int run() throws InterruptedException {
        while (true) {
            queue.catchUp();
            Snapshot now = current.snapshot();
            boolean hasPerson = PlayArguments.hasPerson(now.settings());
            boolean waits = Prompts.waitsForPerson(now);
            if (current.isLeft() || (!hasPerson && now.status() == Snapshot.Status.OVER)) {
                return Command.SUCCESS;
            }
            Optional<InputLine> line =
                    queue.takeLine(typed -> waits || (console.isInteractive() && interpreter.isUrgent(typed)));
            if (line.isPresent()) {
                interpreter.execute(line.get());
                current.askAgain();
                continue;
            }
            current.ask();
            exit.remind();
            if (queue.hasInputEnded() && hasPerson && (waits || console.isInteractive())) {
                return Command.SUCCESS;
            }
            if (queue.hasInputEnded() && waits) {
                if (!awaitPlugin(now)) {
                    return Command.INPUT_FAILED;
                }
                continue;
            }
            if (waits || (hasPerson && console.isInteractive())) {
                queue.wantLine();
            }
            queue.awaitEvent();
        }
    }

    /** Tells whether anything happened in time. An AI that is still installed has failed, and is not waited for. */
    private boolean awaitPlugin(Snapshot stuck) throws InterruptedException {
        boolean hasFailed = stuck.vacantSeat()
                .filter(seat ->
                        services.catalog().admit(stuck.settings().player(seat)).isAccepted())
                .isPresent();
        if (!queue.awaitEvent(hasFailed ? Duration.ofSeconds(1) : WAIT_FOR_PLUGIN)) {
            console.remark(tr("The game cannot go on: {0}", stuck.problem().orElse(tr("it is paused."))));
            return false;
        }
        return true;
    }

    @Override
    public void close() {
        queue.close();
        current.close();
    }
}
