package gomoku.runtime.boot;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Java finds no resource in a jar below a folder whose name ends in "!", because it takes that for the end of the jar's
 * name (JDK-4523159). There, the program is loaded again from an address in which the mark is escaped.
 */
final class EscapedClassPath {
    private static final URL BOOT_JAR =
            Main.class.getProtectionDomain().getCodeSource().getLocation();

    private EscapedClassPath() {}

    static boolean isNeeded() {
        return BOOT_JAR.getPath().contains("!/");
    }

    static void runMain(String[] arguments) throws IOException, ReflectiveOperationException {
        URL[] escaped = {URI.create(BOOT_JAR.toString().replace("!", "%21")).toURL()};
        try (URLClassLoader loader = new URLClassLoader(escaped, ClassLoader.getPlatformClassLoader())) {
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass(Main.class.getName())
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) arguments);
        }
    }
}
