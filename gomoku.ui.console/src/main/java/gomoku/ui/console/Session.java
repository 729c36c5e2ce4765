package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import java.time.Duration;
import java.util.Optional;

/**
 * The loop of terminal play. A line is acted on only when the game waits for a person, so a script gives the same game
 * however fast the computer answers; at a terminal, commands are also taken while it thinks.
 */
final class Session implements AutoCloseable {
    /** How long a game between two AIs waits for a missing plug-in when there is nobody to ask. */
    private static final Duration WAIT_FOR_PLUGIN = Duration.ofSeconds(10);

    private final Services services;
    private final Console console;
    private final Inbox inbox;
    private final Table table;
    private final Interpreter interpreter;

    Session(Services services, Console console, Invocation call) {
        this.services = services;
        this.console = console;
        inbox = new Inbox(console, services.notices());
        table = new Table(console, new Narrator(console, call, services.catalog()), services.sound(), inbox);
        interpreter = new Interpreter(services, console, table, verbs -> verbs);
        console.complete(interpreter::words);
        console.onInterrupt(() -> inbox.execute(table::leave));
    }

    /** Takes a line that was typed before the game began. */
    void typeAhead(Line line) {
        inbox.putLine(line);
    }

    /** Plays until the person leaves, or two AIs have finished, and returns the exit status. */
    int play(Game first, boolean isNew) throws InterruptedException {
        table.seat(first, isNew);
        while (true) {
            inbox.catchUp();
            Snapshot now = table.snapshot();
            boolean hasPerson = Lineup.hasPerson(now.settings());
            boolean waits = Prompts.waitsForPerson(now);
            if (table.isLeft() || (!hasPerson && now.status() == Snapshot.Status.OVER)) {
                return Command.SUCCESS;
            }
            Optional<Line> line =
                    inbox.takeLine(typed -> waits || (console.isInteractive() && interpreter.isUrgent(typed)));
            if (line.isPresent()) {
                interpreter.obey(line.get());
                table.askAgain();
                continue;
            }
            table.ask();
            if (inbox.hasInputEnded() && hasPerson && (waits || console.isInteractive())) {
                return Command.SUCCESS;
            }
            if (inbox.hasInputEnded() && waits) {
                if (!awaitPlugin(now)) {
                    return Command.INPUT_FAILED;
                }
                continue;
            }
            if (waits || (hasPerson && console.isInteractive())) {
                inbox.wantLine();
            }
            inbox.awaitEvent();
        }
    }

    /** Tells whether anything happened in time. An AI that is still installed has failed, and is not waited for. */
    private boolean awaitPlugin(Snapshot stuck) throws InterruptedException {
        boolean hasFailed = stuck.vacantSeat()
                .filter(seat ->
                        services.catalog().admit(stuck.settings().player(seat)).isAccepted())
                .isPresent();
        if (!inbox.awaitEvent(hasFailed ? Duration.ofSeconds(1) : WAIT_FOR_PLUGIN)) {
            console.remark(tr("The game cannot go on: {0}", stuck.problem().orElse(tr("it is paused."))));
            return false;
        }
        return true;
    }

    @Override
    public void close() {
        inbox.close();
        table.close();
    }
}
