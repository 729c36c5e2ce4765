package gomoku.gomocup.host;

import gomoku.api.clock.Durations;
import gomoku.api.text.Text;
import gomoku.gomocup.process.EngineProcess;
import gomoku.gomocup.protocol.ProtocolLine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The lines to and from one engine. It logs them, and turns an exit, a flood or a silence into a failure. */
final class EngineChannel {
    private static final Duration TICK = Duration.ofMillis(5);
    private static final Duration DRAIN_TIMEOUT = Duration.ofSeconds(1);

    /** More than this in answer to one command is a flood, even if there is time left. */
    private static final long FLOOD_BYTES = 8 << 20;

    /** More than this, with no answer in it, is a flood too. */
    private static final long FLOOD_BYTES_WHEN_LATE = 256 << 10;

    /** Java reports a death by signal as 128 and the signal's number. */
    private static final Map<Integer, Text> SIGNALS = Map.of(
            132, Text.of("an illegal instruction, so it may be built for another processor"),
            134, Text.of("aborted"),
            137, Text.of("killed, perhaps for lack of memory"),
            139, Text.of("a segmentation fault"));

    private final EngineProcess process;
    private final ProtocolLog log;
    private @Nullable Deadline drainDeadline;
    private long printedBefore;
    private String lastLine = "";
    private String lastError = "";

    EngineChannel(EngineProcess process, ProtocolLog log) {
        this.process = process;
        this.log = log;
    }

    void send(String line) {
        send(List.of(line));
    }

    void send(List<String> lines) {
        lines.forEach(log::sent);
        process.send(lines);
    }

    /** Forgets what was printed so far, since it says nothing about the answer to come. */
    void expectAnswer() {
        printedBefore = process.bytesPrinted();
        lastLine = "";
    }

    /** The next line, or empty after a few milliseconds, so that the caller can look at its clock. */
    Optional<String> next() throws EngineFailure, InterruptedException {
        if (printed() > FLOOD_BYTES) {
            throw flood();
        }
        Optional<EngineProcess.Output> output = process.poll(TICK);
        if (output.isEmpty()) {
            failIfGone();
            return Optional.empty();
        }
        return accept(output.get());
    }

    /** Takes the lines that have already arrived. */
    List<String> drain() throws EngineFailure, InterruptedException {
        List<String> lines = new ArrayList<>();
        for (var output = process.poll(Duration.ZERO); output.isPresent(); output = process.poll(Duration.ZERO)) {
            if (printed() > FLOOD_BYTES) {
                throw flood();
            }
            accept(output.get()).filter(line -> !Replies.isComment(line)).ifPresent(lines::add);
        }
        return lines;
    }

    /** The failure of an engine that has let its time pass. */
    EngineFailure noAnswer(String command, Duration waited) {
        if (printed() > FLOOD_BYTES_WHEN_LATE) {
            return flood();
        }
        String time = Durations.format(waited);
        return new EngineFailure(
                lastLine.isEmpty()
                        ? Text.of("it stayed silent and did not answer {0} within {1}.", command, time)
                        : Text.of("it did not answer {0} within {1}.{2}", command, time, quoteLast(lastLine)));
    }

    private Optional<String> accept(EngineProcess.Output output) {
        log.received(output);
        if (output.isStandardError()) {
            lastError = output.text();
            return Optional.empty();
        }
        lastLine = output.text();
        return Optional.of(output.text());
    }

    private void failIfGone() throws EngineFailure {
        if (drainDeadline == null && process.isGone()) {
            drainDeadline = Deadline.after(DRAIN_TIMEOUT);
        }
        if (drainDeadline != null && (process.isDrained() || drainDeadline.hasPassed())) {
            throw new EngineFailure(
                    Text.of("{0}{1}", exitCause(), quoteLast(lastError.isEmpty() ? lastLine : lastError)));
        }
    }

    private Text exitCause() {
        OptionalInt status = process.exitStatus();
        if (status.isEmpty()) {
            return Text.of("it closed its output.");
        }
        int code = status.getAsInt();
        return code == 0
                ? Text.of("it exited without answering.")
                : SIGNALS.containsKey(code)
                        ? Text.of("it crashed with exit status {0} ({1}).", code, SIGNALS.get(code))
                        : Text.of("it crashed with exit status {0}.", code);
    }

    private EngineFailure flood() {
        return new EngineFailure(Text.of("it flooded its output with {0} KB and no answer.", printed() >> 10));
    }

    private long printed() {
        return process.bytesPrinted() - printedBefore;
    }

    private static Text quoteLast(String line) {
        return line.isEmpty() ? Text.verbatim("") : Text.of(" It last said \"{0}\".", ProtocolLine.excerpt(line));
    }
}
