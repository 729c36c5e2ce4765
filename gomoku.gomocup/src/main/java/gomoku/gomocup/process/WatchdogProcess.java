package gomoku.gomocup.process;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.lang.System.Logger.Level;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Starts the {@link Watchdog} and tells it whom to watch. Without one the engines still run, only less well guarded. */
final class WatchdogProcess {
    private static final List<String> SMALL_JVM = List.of("-Xmx16m", "-Xint", "-XX:+UseSerialGC", "-XX:-UsePerfData");
    private static final long STOP_SECONDS = 2;

    private @Nullable Process watchdog;

    synchronized void ensureRunning() {
        try {
            if (watchdog == null || !watchdog.isAlive()) {
                watchdog = start();
            }
        } catch (IOException e) {
            report(e);
        }
    }

    synchronized void watch(ProcessHandle process) {
        try {
            if (watchdog != null) {
                watchdog.getOutputStream().write((process.pid() + "\n").getBytes(StandardCharsets.US_ASCII));
                watchdog.getOutputStream().flush();
            }
        } catch (IOException e) {
            report(e);
        }
    }

    synchronized void stop() {
        Process leaving = watchdog;
        watchdog = null;
        if (leaving == null) {
            return;
        }
        try {
            leaving.getOutputStream().close();
            leaving.waitFor(STOP_SECONDS, TimeUnit.SECONDS);
        } catch (IOException e) {
            report(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            leaving.destroyForcibly();
        }
    }

    private static Process start() throws IOException {
        // A bundle's classes are on no class path that another JVM could use.
        Path classPath = Files.createTempDirectory("gomoku-watchdog");
        Path classFile = classPath.resolve(Watchdog.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(classFile.resolveSibling(""));
        try (InputStream code = Watchdog.class.getResourceAsStream("Watchdog.class")) {
            Files.copy(code, classFile);
        }
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(SMALL_JVM);
        command.addAll(List.of("-cp", classPath.toString(), Watchdog.class.getName()));
        for (Path file = classFile; file != null && file.startsWith(classPath); file = file.getParent()) {
            command.add(file.toString());
        }
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS"));
        return builder.redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    private static void report(IOException e) {
        System.getLogger(WatchdogProcess.class.getName())
                .log(Level.WARNING, "If Gomoku is killed, its engines may go on running", e);
    }
}
