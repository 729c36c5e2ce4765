package gomoku.gomocup.process;

import gomoku.gomocup.protocol.LineReader;
import gomoku.support.Threads;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One running engine. Nothing that it does, or leaves undone, can block the caller or fill the memory. */
public final class EngineProcess {
    private static final int MOST_WAITING_LINES = 1024;
    private static final Duration TIME_TO_DIE = Duration.ofSeconds(1);

    /** A line that the engine printed. Only standard output belongs to the protocol. */
    public record Output(String text, boolean isStandardError) {}

    private final BlockingQueue<Output> waiting = new LinkedBlockingQueue<>(MOST_WAITING_LINES);
    private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
    private final Process process;
    private final Orphans orphans;
    private final Consumer<ProcessHandle> watchdog;
    private final Consumer<EngineProcess> onEnd;
    private final LineReader out;
    private final LineReader err;
    private final Thread outReader;
    private final Thread errReader;
    private final Thread writer;

    EngineProcess(Process process, Orphans orphans, Consumer<ProcessHandle> watchdog, Consumer<EngineProcess> onEnd) {
        this.process = process;
        this.orphans = orphans;
        this.watchdog = watchdog;
        this.onEnd = onEnd;
        watchdog.accept(process.toHandle());
        out = new LineReader(process.getInputStream());
        err = new LineReader(process.getErrorStream());
        outReader = start("out", process.getInputStream(), () -> read(out, false));
        errReader = start("err", process.getErrorStream(), () -> read(err, true));
        writer = start("in", process.getOutputStream(), this::write);
    }

    /** Sends the lines in one piece, without waiting for the engine to read them. */
    public void send(List<String> lines) {
        unsent.add(String.join("\r\n", lines) + "\r\n");
    }

    public Optional<Output> poll(Duration wait) throws InterruptedException {
        return Optional.ofNullable(waiting.poll(wait.toNanos(), TimeUnit.NANOSECONDS));
    }

    public long bytesPrinted() {
        return out.bytesRead() + err.bytesRead();
    }

    /** Whether the engine has exited or closed its output. Its last lines may still be on their way. */
    public boolean isGone() {
        return !process.isAlive() || !outReader.isAlive();
    }

    /** Whether the engine has exited, and every line that it printed has been taken. */
    public boolean isDrained() {
        return !process.isAlive() && !outReader.isAlive() && !errReader.isAlive() && waiting.isEmpty();
    }

    public OptionalInt exitStatus() {
        return process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
    }

    /** Notes the processes that the engine has started, which could not be found once it had died. */
    public void noteDescendants() {
        if (process.isAlive()) {
            process.descendants().filter(descendants::add).forEach(watchdog);
        }
    }

    public void askToEnd() {
        noteDescendants();
        send(List.of("END"));
    }

    /** Gives the engine so long to exit, and then kills whatever is left of it. */
    public void end(Duration grace) {
        awaitExit(grace);
        Watchdog.killWithDescendants(process.toHandle());
        Stream.concat(descendants.stream(), orphans.find()).forEach(Watchdog::killWithDescendants);
        Stream.of(outReader, errReader, writer).forEach(Thread::interrupt);
        awaitExit(TIME_TO_DIE);
        onEnd.accept(this);
    }

    private void awaitExit(Duration timeout) {
        try {
            process.waitFor(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void read(LineReader lines, boolean standardError) throws IOException, InterruptedException {
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            waiting.put(new Output(line.get(), standardError));
        }
    }

    private void write() throws IOException, InterruptedException {
        while (true) {
            process.getOutputStream().write(unsent.take().getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        }
    }

    private interface Pump {
        void run() throws IOException, InterruptedException;
    }

    private Thread start(String name, Closeable stream, Pump pump) {
        Runnable task = () -> {
            try (stream) {
                pump.run();
            } catch (IOException | InterruptedException ended) {
                // Either we have ended the engine, or it is gone, which its owner learns from isGone.
            }
        };
        return Threads.start("engine-" + process.pid() + "-" + name, task);
    }
}
