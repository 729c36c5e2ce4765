package gomoku.gomocup.host;

import gomoku.api.ai.Budget;
import gomoku.api.ai.Turn;
import gomoku.gomocup.protocol.ProtocolLine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One question to an engine, and the wait for its answer. */
final class MoveRequest {
    private static final Duration NEGLIGIBLE = Duration.ofMillis(5);

    private final EngineConnection engine;
    private final EngineChannel channel;
    private final Turn turn;
    private final Timeouts timeouts;
    private final Duration time;
    private final Deadline reminder;
    private Deadline deadline;
    private String command = "";
    private boolean stopSent;
    private boolean cancelled;

    MoveRequest(EngineConnection engine, Turn turn, Timeouts timeouts) {
        this.engine = engine;
        this.channel = engine.channel();
        this.turn = turn;
        this.timeouts = timeouts;
        Budget budget = turn.budget();
        time = timeToThink(turn);
        reminder = Deadline.after(budget.limit().plus(timeouts.lateness().dividedBy(5)));
        deadline = Deadline.after(longestWait());
    }

    /** Whether the turn was stopped with time to spare, as by a take-back, and not for being late. */
    static boolean isCancelled(Turn turn) {
        return turn.isStopped() && turn.elapsed().compareTo(turn.budget().limit()) < 0;
    }

    void ask(InfoCommands info, List<String> lines) {
        command = ProtocolLine.of(lines.get(0)).word();
        channel.expectAnswer();
        channel.send(Stream.concat(info.forQuestion(turn, time).stream(), lines.stream())
                .toList());
    }

    /** The line with the move, after any reports; empty if the turn was cancelled and the engine did not stop. */
    Optional<String> awaitMove(Consumer<ProtocolLine> reports) throws EngineFailure, InterruptedException {
        while (isOpen()) {
            String line = channel.next().orElse("");
            if (Replies.isPoints(line)) {
                engine.answered();
                return Optional.of(line);
            } else if (Replies.startsWith(line, "MESSAGE") || Replies.startsWith(line, "INFO")) {
                reports.accept(ProtocolLine.of(line));
            } else if (Replies.startsWith(line, "SUGGEST")) {
                channel.send("PLAY " + ProtocolLine.of(line).rest());
            } else if (Replies.startsWith(line, "ERROR") && !stopSent) {
                throw EngineConnection.refused(command, line);
            }
        }
        return giveUp();
    }

    /**
     * The answer to a command that the engine may not know; empty if it does not. Some engines ignore what they do not
     * know, and give that away by answering the ABOUT that follows.
     */
    Optional<String> awaitOptionalAnswer() throws EngineFailure, InterruptedException {
        channel.send("ABOUT");
        while (isOpen()) {
            String line = channel.next().orElse("");
            if (Replies.isPoints(line) || line.equalsIgnoreCase("SWAP")) {
                engine.answered();
                return Optional.of(line);
            } else if (Replies.isRefusal(line) || Replies.isAbout(line)) {
                return Optional.empty();
            }
        }
        return giveUp();
    }

    /** Whether the engine was told to stop. */
    boolean wasStopSent() {
        return stopSent;
    }

    /** What is left of the budget. Unless a game clock runs, a slow start costs no more than half of it. */
    private static Duration timeToThink(Turn turn) {
        Duration limit = turn.budget().limit();
        Duration left = turn.elapsed().compareTo(NEGLIGIBLE) < 0 ? limit : limit.minus(turn.elapsed());
        Duration least = turn.budget().timeLeft().isEmpty() ? limit.dividedBy(2) : Duration.ZERO;
        return left.compareTo(least) > 0 ? left : least;
    }

    private boolean isOpen() {
        if (!cancelled && isCancelled(turn)) {
            cancelled = true;
            deadline = deadline.orSooner(Deadline.after(timeouts.stop()));
        }
        if (!stopSent && (cancelled || reminder.hasPassed())) {
            stopSent = true;
            // An engine that knows only Piskvork's way may take 0 for no limit, so one that is merely late is spared
            // it.
            channel.send(
                    cancelled && !engine.supportsMultiPv()
                            ? List.of("YXSTOP", "INFO timeout_turn 0")
                            : List.of("YXSTOP"));
        }
        return !deadline.hasPassed();
    }

    private Optional<String> giveUp() throws EngineFailure {
        if (cancelled) {
            return Optional.empty();
        }
        throw channel.noAnswer(command, longestWait());
    }

    private Duration longestWait() {
        return turn.budget().limit().plus(timeouts.lateness());
    }
}
