package gomoku.gomocup.process;

import gomoku.api.app.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Starts the engines' processes, and sees to it that none outlives the program. */
@Component(service = EngineLauncher.class)
public final class EngineLauncher implements AutoCloseable {
    private static final Duration LAST_GRACE = Duration.ofMillis(500);

    private final Set<EngineProcess> running = ConcurrentHashMap.newKeySet();
    private final WatchdogProcess watchdog = new WatchdogProcess();
    private final Path logFolder;
    private boolean closed;

    @Activate
    public EngineLauncher(@Reference Settings settings) {
        logFolder = settings.home().resolve("logs").resolve("engines");
    }

    /** Where the protocol logs of failed engines are kept. */
    public Path logFolder() {
        return logFolder;
    }

    /** Starts the program in its own folder, where engines look for their data. */
    public synchronized EngineProcess launch(Path program, List<String> arguments) throws IOException {
        if (closed) {
            throw new IOException("Gomoku is closing.");
        }
        Optional<String> problem = Executables.problem(program);
        if (problem.isPresent()) {
            throw new IOException(problem.get());
        }
        List<String> command =
                Stream.concat(Stream.of(program.toString()), arguments.stream()).toList();
        watchdog.ensureRunning();
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(program.resolveSibling("").toFile());
        Orphans orphans = new Orphans();
        orphans.markIn(builder.environment());
        EngineProcess engine = new EngineProcess(builder.start(), orphans, watchdog::watch, running::remove);
        running.add(engine);
        return engine;
    }

    @Deactivate
    @Override
    public synchronized void close() {
        closed = true;
        running.forEach(EngineProcess::askToEnd);
        long deadline = System.nanoTime() + LAST_GRACE.toNanos();
        running.forEach(engine -> engine.end(Duration.ofNanos(deadline - System.nanoTime())));
        watchdog.stop();
    }
}
