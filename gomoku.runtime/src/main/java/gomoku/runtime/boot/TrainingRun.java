package gomoku.runtime.boot;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleWiring;

/**
 * A run that is made so that the JVM can archive the classes that it loads. Later starts map them from the
 * archive, already parsed and verified. A build has no display, so the window's classes are loaded without being used.
 */
final class TrainingRun {
    private static final List<String> COMMANDS = List.of(
            "play --black patterns --white random --size 7 --json",
            "play --black minimax:1 --white blocker --size 7 --language zh",
            "judge --rule renju h8i9",
            "plugins",
            "--help");

    private static final Pattern WORTH_ARCHIVING =
            Pattern.compile("(gomoku|com/google/gson|org/osgi|org/apache/felix)/.*"
                    + "|org/eclipse/swt(/(widgets|custom|graphics|layout|events|dnd|accessibility"
                    + "|internal(/gtk3?|/cairo|/accessibility/gtk)?))?/[^/]+");

    /** Newer Javas collect garbage before they archive, and by then the framework has let go of its class loaders. */
    private static final List<ClassLoader> KEPT = new ArrayList<>();

    private TrainingRun() {}

    static int run(Container container) throws BundleException {
        int status = 0;
        for (String command : COMMANDS) {
            status |= container.run(List.of(command.split(" ")));
        }
        for (Bundle bundle : container.context().getBundles()) {
            loadClasses(bundle);
        }
        return status;
    }

    private static void loadClasses(Bundle bundle) {
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        if (wiring == null || wiring.getClassLoader() == null || bundle.getBundleId() == 0) {
            return;
        }
        KEPT.add(wiring.getClassLoader());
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
