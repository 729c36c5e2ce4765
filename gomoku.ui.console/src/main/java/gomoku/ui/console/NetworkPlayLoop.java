package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.net.NetworkGame;
import gomoku.api.text.Text;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The loop of a network game in the terminal. Commands and chat are taken at once; a script's moves wait their turn. */
final class NetworkPlayLoop implements AutoCloseable {
    private static final Set<String> LOCAL_ONLY = Set.of(
            "new", "opponent", "option", "book", "practise", "rule", "take-backs", "load", "resume", "games", "redo");

    private final NetworkGame game;
    private final Console console;
    private final EventQueue queue;
    private final CurrentGame current;
    private final Interpreter interpreter;
    private final ExitCheck exit;
    private final Subscription chat;
    private boolean isInterrupted;
    private boolean couldClaim;

    NetworkPlayLoop(TerminalServices services, Console console, Invocation call, NetworkGame game) {
        this.game = game;
        this.console = console;
        queue = new EventQueue(console, services.notices());
        current = new CurrentGame(console, new GamePrinter(console, call, services), services.sound(), queue);
        interpreter = new Interpreter(services, console, current, this::verbs);
        exit = new ExitCheck(services, console, queue, current);
        console.complete(interpreter::words);
        console.onInterrupt(() -> queue.execute(() -> isInterrupted = true));
        chat = game.listen(remark -> queue.execute(() -> console.say(
                remark.speaker().isEmpty() ? remark.text() : "<" + remark.speaker() + "> " + remark.text())));
    }

    /** Plays until this end leaves or is sent away, and returns the exit status. */
    int play() throws InterruptedException {
        return exit.leave(run());
    }

    private int run() throws InterruptedException {
        current.attach(game, game.snapshot().state().actionCount() == 0);
        boolean isPerson = PlayArguments.hasPerson(current.snapshot().settings());
        boolean isAi = !isPerson && game.ownSeat().isPresent();
        while (true) {
            queue.catchUp();
            Snapshot now = current.snapshot();
            if (current.isLeft()
                    || isInterrupted
                    || (isAi && game.invitation().isEmpty() && now.outcome().isPresent())) {
                return Command.SUCCESS;
            }
            if (game.farewell().isPresent()
                    && (now.status() == Status.OVER || now.problem().equals(game.farewell()))) {
                console.say(game.farewell().get());
                // Nothing but its own failure ends an AI's hosting.
                return game.ownSeat().isEmpty() || (isPerson && now.outcome().isPresent())
                        ? Command.SUCCESS
                        : Command.INPUT_FAILED;
            }
            boolean waits = isPerson && !current.awaitsReply() && waitsForPerson(now);
            Optional<InputLine> line =
                    queue.takeLine(typed -> waits || !isPerson || console.isInteractive() || isUrgent(typed, now));
            if (line.isPresent()) {
                interpreter.execute(line.get());
                continue;
            }
            ask(isPerson);
            exit.remind();
            if (queue.hasInputEnded() && (console.isInteractive() || waits || (isPerson && isDecided(now)))) {
                return Command.SUCCESS;
            }
            if (!isAi || console.isInteractive()) {
                queue.wantLine();
            }
            queue.awaitEvent();
        }
    }

    private static boolean waitsForPerson(Snapshot now) {
        return Prompts.waitsForPerson(now)
                && (now.status() == Status.PLAYING
                        || now.status() == Status.OVER
                        || now.proposal().isPresent());
    }

    /** Whether a script that has no more lines has nothing left to wait for. */
    private boolean isDecided(Snapshot now) {
        return game.mayClaim() || (now.outcome().isPresent() && !current.awaitsReply());
    }

    /** Only quit gives a game up, or the end of a script. Ctrl-C and a closed terminal may be accidents. */
    private boolean keepsSeat() {
        Snapshot now = game.snapshot();
        boolean isUnderWay = game.ownSeat().isPresent()
                && game.farewell().isEmpty()
                && now.outcome().isEmpty()
                && now.state().actionCount() > 0;
        return isUnderWay && !current.isLeft() && (console.isInteractive() || game.mayClaim());
    }

    /** A script's command follows the reply to the line before it, unless the connection is down. */
    private boolean isUrgent(InputLine line, Snapshot now) {
        return interpreter.isUrgent(line) && (!current.awaitsReply() || now.status() == Status.WAITING);
    }

    private void ask(boolean isPerson) {
        if (!current.awaitsReply() || current.snapshot().status() == Status.WAITING) {
            current.ask();
        }
        if (isPerson && game.mayClaim() && !couldClaim) {
            console.announce(tr("The grace period is over. Type claim to take the win, or go on waiting."));
        }
        couldClaim = game.mayClaim();
    }

    private Stream<Verb> verbs(Stream<Verb> usual) {
        return Stream.concat(
                Stream.of(
                        new Verb(
                                "say",
                                Text.of("TEXT"),
                                Text.of("Chat with the other player and the watchers."),
                                text -> current.request(game.say(text.text()))),
                        Verb.bare(
                                "claim",
                                Text.of("Win the game of a player who stays away."),
                                () -> current.request(game.claim()))),
                usual.filter(verb -> !LOCAL_ONLY.contains(verb.name()))
                        .map(verb -> verb.name().equals("quit")
                                ? Verb.bare("quit", Text.of("Leave. A game in progress is lost."), current::leave)
                                : verb));
    }

    @Override
    public void close() {
        chat.close();
        queue.close();
        if (keepsSeat()) {
            console.say(
                    game.invitation().isPresent()
                            ? tr("Your seat is kept. Host again to go on.")
                            : tr("Your seat is kept. Join again to go on."));
        } else {
            game.shelve();
        }
        current.close();
    }
}
