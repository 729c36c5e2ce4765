package gomoku.runtime.boot;

import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.osgi.framework.BundleException;

/** The process: sets up the log, starts the framework, runs one command and stops everything again. */
public final class Main {
    /** What fails because the process has been told to end is no news to the user. */
    private static volatile boolean ending;

    private Main() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException, URISyntaxException {
        if (EscapedClassPath.isNeeded()) {
            EscapedClassPath.runMain(arguments);
            return;
        }
        PrintStream messages = System.err;
        int status = 1;
        try {
            status = run(call(arguments), messages);
        } catch (IOException | BundleException | InvalidPathException e) {
            report("cannot start: " + e.getMessage(), e, messages);
        } catch (RuntimeException | Error e) {
            report("failed with " + e + ". The log has the details.", e, messages);
        }
        // Also ends the threads that a plug-in has left behind.
        System.exit(status);
    }

    /** A native launcher cannot add to its arguments, so {@code pbrain-gomoku.exe} names its command in a property. */
    private static List<String> call(String[] arguments) {
        return Stream.concat(Stream.ofNullable(System.getProperty("gomoku.command")), Stream.of(arguments))
                .toList();
    }

    private static void report(String message, Throwable cause, PrintStream messages) {
        if (!ending) {
            messages.println("gomoku: " + message);
            cause.printStackTrace(System.err);
        }
    }

    private static int run(List<String> arguments, PrintStream messages)
            throws IOException, BundleException, URISyntaxException {
        Path lib = Path.of(Main.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .resolveSibling("");
        Path home = HomeFolder.locate(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
        String version = Main.class.getPackage().getImplementationVersion();

        // Commands write to the real streams. What a library or a plug-in prints must not get among their results.
        if (System.getenv("GOMOKU_DEBUG") == null) {
            System.setErr(new PrintStream(new LogFile(home, version), true, StandardCharsets.UTF_8));
        }
        System.setOut(System.err);
        System.setIn(new MainThreadInput(System.in));
        System.setProperty("swt.library.path", lib.resolve("native").toString());
        System.setProperty("org.sqlite.lib.path", lib.resolve("native").toString());

        Container container = new Container(lib.resolveSibling(""), home, Map.of("gomoku.version", version));
        Runnable end = () -> {
            ending = true;
            container.close();
        };
        Runtime.getRuntime().addShutdownHook(new Thread(end, "gomoku-shutdown"));
        // JLine unpacks a library, which a killed process would leave among the system's temporary files.
        System.setProperty("jline.tmpdir", container.scratchFolder().toString());
        container.start(arguments.contains("--console"));
        // An engine needs no window, and Piskvork gives up on one that writes anything before its OK.
        PrintStream told = arguments.indexOf("brain") == 0 ? System.err : messages;
        container.platformMismatch().ifPresent(why -> told.println("gomoku: " + why));
        int status = Boolean.getBoolean("gomoku.training") ? TrainingRun.run(container) : container.run(arguments);
        System.err.println("Ended with status " + status);
        return status;
    }
}
