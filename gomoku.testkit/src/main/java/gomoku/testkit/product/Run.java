package gomoku.testkit.product;

import gomoku.testkit.Await;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One process: what it is told, what it has printed and how it ends. */
public final class Run {
    private final Process process;
    private final Capture out;
    private final Capture err;

    Run(Process process) {
        this.process = process;
        out = new Capture(process.getInputStream());
        err = new Capture(process.getErrorStream());
    }

    /** Types lines on standard input. */
    public Run type(String... lines) throws IOException {
        process.getOutputStream().write((String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    /** Waits for a match of the expression on standard output, after the previous match. */
    public MatchResult awaitOut(String regex) {
        return await(out, regex);
    }

    /** Waits for a match of the expression on standard error, after the previous match. */
    public MatchResult awaitErr(String regex) {
        return await(err, regex);
    }

    /** Ends the input and waits for the process to end. */
    public Run finish() throws IOException {
        endInput().exitStatus();
        return this;
    }

    public Run endInput() throws IOException {
        process.getOutputStream().close();
        return this;
    }

    /** Waits for the process to end by itself. */
    public int exitStatus() {
        Await.promptly("the process to end", () -> this, run -> !process.isAlive() && out.isOver() && err.isOver());
        return process.exitValue();
    }

    /** Sends SIGTERM and waits for the end. */
    public void terminate() {
        process.toHandle().destroy();
        try {
            Await.until("the process to obey SIGTERM", () -> this, run -> !process.isAlive());
        } finally {
            kill();
        }
    }

    /** Sends SIGKILL and waits for the end. */
    public void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    /** Standard output so far. */
    public String out() {
        return out.text();
    }

    public List<String> outLines() {
        return out().lines().toList();
    }

    /** Standard error so far. */
    public String err() {
        return err.text();
    }

    @Override
    public String toString() {
        return process + "\n--- stdout\n" + out() + "--- stderr\n" + err();
    }

    private MatchResult await(Capture capture, String regex) {
        Pattern pattern = Pattern.compile(regex, Pattern.MULTILINE);
        AtomicInteger searched = new AtomicInteger(-1);
        Await.promptly(regex, () -> this, run -> {
            int size = capture.bytes.size();
            return capture.isOver()
                    || (searched.getAndSet(size) != size
                            && pattern.matcher(capture.text()).find(capture.matchedUpTo));
        });
        Matcher matcher = pattern.matcher(capture.text());
        if (!matcher.find(capture.matchedUpTo)) {
            throw new AssertionError("The output ended without " + regex + ": " + this);
        }
        capture.matchedUpTo = matcher.end();
        return matcher.toMatchResult();
    }

    /** Drains a stream, so that the process never blocks on it. */
    private static final class Capture {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final Thread reader;
        private int matchedUpTo;

        Capture(InputStream stream) {
            reader = new Thread(() -> drain(stream), "capture");
            reader.setDaemon(true);
            reader.start();
        }

        private void drain(InputStream stream) {
            try (stream) {
                stream.transferTo(bytes);
            } catch (IOException e) {
                bytes.writeBytes(("[" + e + "]").getBytes(StandardCharsets.UTF_8));
            }
        }

        boolean isOver() {
            return !reader.isAlive();
        }

        String text() {
            return bytes.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }
}
