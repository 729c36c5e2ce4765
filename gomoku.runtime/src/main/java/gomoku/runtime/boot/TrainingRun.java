package gomoku.runtime.boot;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleWiring;

/**
 * A run that the build makes, so that the JVM can archive the classes that it loads. Later starts map them from the
 * archive, already parsed and verified. A build has no display, so the window's classes are loaded without being used.
 */
public final class TrainingRun {
    private static final Pattern WORTH_ARCHIVING = Pattern.compile(
            "(gomoku|org/eclipse/swt/(widgets|graphics|layout|events|dnd|accessibility|internal(/gtk3?|/cairo)?)(?=/[^/]+$))/.*\\.class");

    private TrainingRun() {}

    /** The arguments are the package's folder and a home to use. */
    public static void main(String[] arguments) throws IOException, BundleException {
        Container container =
                new Container(Path.of(arguments[0]), Path.of(arguments[1]), Map.of("gomoku.version", "0"));
        Runtime.getRuntime().addShutdownHook(new Thread(container::close));
        container.start();
        container.run(List.of("play", "--black", "patterns", "--white", "random", "--size", "7", "--json"));
        for (Bundle bundle : container.context().getBundles()) {
            loadClasses(bundle);
        }
        System.exit(0);
    }

    private static void loadClasses(Bundle bundle) {
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        if (wiring == null || wiring.getClassLoader() == null || bundle.getBundleId() == 0) {
            return;
        }
        for (String file : wiring.listResources(
                "/", "*.class", BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE)) {
            if (WORTH_ARCHIVING.matcher(file).matches()) {
                try {
                    Class<?> type = bundle.loadClass(file.replace(".class", "").replace('/', '.'));
                    // Only linked classes are archived, and reflection links a class without initialising it.
                    Object unused = type.getDeclaredConstructors();
                } catch (ClassNotFoundException | LinkageError e) {
                    System.err.println("Left out of the archive: " + e);
                }
            }
        }
    }
}
