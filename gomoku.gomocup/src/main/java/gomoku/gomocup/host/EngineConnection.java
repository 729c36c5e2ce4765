package gomoku.gomocup.host;

import gomoku.api.ai.Turn;
import gomoku.api.text.Text;
import gomoku.gomocup.process.EngineProcess;
import gomoku.gomocup.protocol.ProtocolLine;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** One process of an engine, from its launch to its end, and the commands that keep it in step with us. */
final class EngineConnection {
    private static final Duration PROBE_INTERVAL = Duration.ofMillis(25);
    private static final Duration TIME_TO_END = Duration.ofSeconds(1);

    private final EngineProcess process;
    private final EngineChannel channel;
    private final Timeouts timeouts;
    private boolean answersAbout;
    private String name = "";
    private Deadline listensAgain = Deadline.after(Duration.ZERO);

    EngineConnection(EngineProcess process, ProtocolLog log, Timeouts timeouts) {
        this.process = process;
        this.timeouts = timeouts;
        channel = new EngineChannel(process, log);
    }

    EngineChannel channel() {
        return channel;
    }

    boolean answersAbout() {
        return answersAbout;
    }

    boolean supportsMultiPv() {
        return name.startsWith("rapfi");
    }

    /** Whether it reads {@code -1,-1} as a pass. Others answer ERROR, and the protocol has no way to ask. */
    boolean takesPasses() {
        return name.startsWith("rapfi") || name.equals("gomoku");
    }

    /** Greets the engine and starts its first game. False if the turn was cancelled meanwhile. */
    boolean start(int size, Turn turn) throws EngineFailure, InterruptedException {
        String command = "START " + size;
        channel.expectAnswer();
        channel.send(List.of("ABOUT", command));
        Duration longestWait =
                Collections.max(List.of(timeouts.start(), turn.budget().limit()));
        Deadline deadline = Deadline.after(longestWait);
        String error = "";
        while (!deadline.hasPassed()) {
            if (MoveRequest.isCancelled(turn)) {
                return false;
            }
            String line = channel.next().orElse("");
            answersAbout |= Replies.isAbout(line);
            name = Replies.name(line).orElse(name);
            if (Replies.startsWith(line, "OK")) {
                process.noteDescendants();
                return true;
            }
            if (Replies.startsWith(line, "ERROR")) {
                // It may be about ABOUT, or about a data file that the engine can do without. Then OK still follows.
                error = line;
                deadline = deadline.orSooner(Deadline.after(timeouts.acknowledgement()));
            }
        }
        throw error.isEmpty() ? channel.noAnswer(command, longestWait) : refused(command, error);
    }

    /** Clears the engine's board. False if it cannot, and has to be launched again. */
    boolean restart() throws EngineFailure, InterruptedException {
        channel.send("RESTART");
        // Replies come in order, so whatever comes before the OK belongs to earlier questions.
        for (Deadline deadline = Deadline.after(timeouts.acknowledgement()); !deadline.hasPassed(); ) {
            String line = channel.next().orElse("");
            if (Replies.startsWith(line, "OK") || Replies.isRefusal(line)) {
                return !Replies.isRefusal(line);
            }
        }
        return false;
    }

    void answered() {
        listensAgain = Deadline.after(PROBE_INTERVAL);
    }

    /**
     * Waits until the engine listens, and tells whether it has made no move unasked. Rapfi drops the commands that
     * come just after its move, for as long as the scheduler pleases. So we repeat a harmless ABOUT until it is
     * answered, and merely pause for an engine that has no answer to that.
     */
    boolean synchronise() throws EngineFailure, InterruptedException {
        channel.expectAnswer();
        boolean strayMove = channel.drain().stream().anyMatch(Replies::isPoints);
        Deadline deadline = answersAbout ? Deadline.after(timeouts.acknowledgement()) : listensAgain;
        Deadline nextProbe = Deadline.after(Duration.ZERO);
        while (!deadline.hasPassed()) {
            if (answersAbout && nextProbe.hasPassed()) {
                channel.send("ABOUT");
                nextProbe = Deadline.after(PROBE_INTERVAL);
            }
            String line = channel.next().orElse("");
            strayMove |= Replies.isPoints(line);
            if (Replies.isAbout(line)) {
                return !strayMove;
            }
        }
        answersAbout = false;
        return !strayMove;
    }

    /** Lets an engine that is at rest save what it wants to. */
    void end() {
        process.askToEnd();
        process.end(TIME_TO_END);
    }

    void kill() {
        process.end(Duration.ZERO);
    }

    static EngineFailure refused(String command, String line) {
        return new EngineFailure(Text.of("it answered {0} with \"{1}\".", command, ProtocolLine.excerpt(line)));
    }
}
