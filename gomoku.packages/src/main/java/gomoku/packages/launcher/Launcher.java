package gomoku.packages.launcher;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs {@code boot.jar} in a class loader of its own. The JVM ties an archive to the paths and dates of the class path's
 * jars once a class comes from there, but knows other loaders' classes by their checksums. This class is part of the
 * Java itself, so none comes from the class path.
 */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        URL boot = new File(System.getProperty("java.class.path")).toURI().toURL();
        ClassLoader loader = new URLClassLoader(new URL[] {boot}, ClassLoader.getPlatformClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        loader.loadClass("gomoku.runtime.boot.Main")
                .getMethod("main", String[].class)
                .invoke(null, (Object) arguments);
    }
}
