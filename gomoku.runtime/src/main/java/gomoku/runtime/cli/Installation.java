package gomoku.runtime.cli;

import java.nio.file.Path;
import org.osgi.framework.BundleContext;

/** Which Gomoku this is, where it lies, and where it keeps the user's files. */
record Installation(String version, Path folder, Path home) {
    static Installation of(BundleContext context) {
        return new Installation(
                context.getProperty("gomoku.version"),
                Path.of(context.getProperty("gomoku.package")),
                Path.of(context.getProperty("gomoku.home")));
    }

    Path log() {
        return home.resolve("logs").resolve("gomoku.log");
    }

    /** What {@code --version} prints: all that a bug report needs beside the log. */
    String describe() {
        return """
                Gomoku %s
                Java:    %s (%s) in %s
                System:  %s %s on %s
                Program: %s
                Home:    %s
                Log:     %s""".formatted(
                        version,
                        Runtime.version(),
                        System.getProperty("java.vendor"),
                        System.getProperty("java.home"),
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch"),
                        folder,
                        home,
                        log());
    }
}
