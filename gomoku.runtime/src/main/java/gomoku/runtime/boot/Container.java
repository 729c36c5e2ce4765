package gomoku.runtime.boot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.FrameworkWiring;

/** A Felix framework that runs the jars in a package's {@code bundles} folder. */
public final class Container implements AutoCloseable {
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

    private final Path bundlesFolder;
    private final Path consoleFolder;
    private final FrameworkStorage storage;
    private final GuardedFelix framework;
    /** The program's own bundles that are running, the last to start first. */
    private final List<Bundle> running = new CopyOnWriteArrayList<>();

    private volatile boolean commandRuns;
    private Optional<String> platformMismatch = Optional.empty();

    /** Prepares a framework; {@code properties} become framework properties. */
    public Container(Path packageFolder, Path home, Map<String, String> properties) throws IOException {
        bundlesFolder = packageFolder.resolve("bundles");
        consoleFolder = packageFolder.resolve("console");
        storage = FrameworkStorage.create(home);
        Map<String, String> configuration = new HashMap<>(properties);
        configuration.put("gomoku.home", home.toString());
        configuration.put("gomoku.package", packageFolder.toString());
        configuration.put(Constants.FRAMEWORK_STORAGE, storage.folder().toString());
        // A plug-in's replacement starts before the plug-in stops, and may have the same version.
        configuration.put(Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE);
        // Felix would not find this by itself, since it is loaded only on demand.
        configuration.put(Constants.FRAMEWORK_BOOTDELEGATION, "jdk.incubator.vector");
        // Otherwise a component that is looked at and put back would be built a second time.
        configuration.put("ds.delayed.keepInstances", "true");
        // Left to itself, Gogo's shell would read the process's input, wherever its jar came from.
        configuration.put("gosh.args", "--nointeractive");
        // Otherwise it would run a profile from the working directory.
        configuration.put("gosh.home", home.toString());
        framework = new GuardedFelix(configuration);
    }

    /** Starts every bundle that can start. One that cannot takes only its own feature with it. */
    public void start(boolean withConsole) throws IOException, BundleException {
        framework.start();
        List<Bundle> bundles = install(bundlesFolder);
        if (withConsole && Files.isDirectory(consoleFolder)) {
            bundles.addAll(install(consoleFolder));
        }
        removeForeignToolkit(bundles);
        // All at once is quickest, and leaves nothing of the program that could be wired to a plug-in.
        framework.adapt(FrameworkWiring.class).resolveBundles(bundles);
        Bundle engine = essential(bundles, "gomoku.engine");
        Bundle runtime = essential(bundles, "gomoku.runtime");

        bundles.stream().filter(Container::isLibraryWithActivator).forEach(Container::startIfPossible);
        engine.start();
        running.add(engine);
        for (Bundle bundle : bundles) {
            if (isOurs(bundle) && !bundle.equals(engine) && !bundle.equals(runtime) && startIfPossible(bundle)) {
                running.add(0, bundle);
            }
        }
        // Last, because it brings in the plug-ins.
        runtime.start();
        running.add(0, runtime);
    }

    public BundleContext context() {
        return framework.getBundleContext();
    }

    /** A folder for temporary files, which is cleared away even if the process is killed. */
    Path scratchFolder() {
        return storage.folder();
    }

    /** Why there is no window, if the package is for another platform. */
    Optional<String> platformMismatch() {
        return platformMismatch;
    }

    /** Runs a command line on the calling thread and returns the exit status. */
    @SuppressWarnings("unchecked") // The two sides share no class loader, so they meet in a type of the JDK.
    int run(List<String> arguments) throws BundleException {
        ServiceReference<?> reference = context().getServiceReference(ToIntFunction.class.getName());
        Object commandLine = reference == null ? null : context().getService(reference);
        if (commandLine == null) {
            throw new BundleException("the jars in " + bundlesFolder + " are incomplete. Please install Gomoku again.");
        }
        commandRuns = true;
        try {
            return ((ToIntFunction<List<String>>) commandLine).applyAsInt(arguments);
        } finally {
            commandRuns = false;
        }
    }

    /** Deactivates every component, but does not wait for ever for one that hangs. */
    @Override
    public void close() {
        Thread stopper = new Thread(this::stop, "gomoku-stop");
        stopper.setDaemon(true);
        stopper.start();
        try {
            stopper.join(TIME_TO_STOP.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        storage.delete();
    }

    private void stop() {
        try {
            // The program stops before its plug-ins do, or a game in progress would see its rules taken away.
            for (Bundle bundle : running) {
                bundle.stop();
            }
            if (commandRuns) {
                // A signal has come. The command may yet load classes as it ends, which a stopped framework refuses.
                stopEachBundle();
            } else {
                framework.shutDown();
                framework.waitForStop(TIME_TO_STOP.toMillis());
            }
        } catch (BundleException | InterruptedException | IllegalStateException e) {
            System.err.println("The framework did not stop cleanly: " + e);
        }
    }

    private void stopEachBundle() throws BundleException {
        for (Bundle bundle : context().getBundles()) {
            if (bundle.getState() == Bundle.ACTIVE && !bundle.equals(framework)) {
                bundle.stop();
            }
        }
    }

    private List<Bundle> install(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException("the folder " + folder + " is missing");
        }
        List<Bundle> bundles = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path jar : files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList()) {
                try {
                    // By reference: Felix reads the jar where it is, without making a copy.
                    bundles.add(
                            context().installBundle("reference:" + jar.toFile().toURI()));
                } catch (BundleException e) {
                    System.err.println("Could not install " + jar + ": " + e.getMessage());
                }
            }
        }
        return bundles;
    }

    /** Felix would attach the SWT of any platform, and that SWT would end the process without a word. */
    private void removeForeignToolkit(List<Bundle> bundles) throws BundleException {
        Platform here = Platform.of(System.getProperty("os.name"), System.getProperty("os.arch"));
        for (Bundle bundle : List.copyOf(bundles)) {
            Optional<Platform> other = Platform.ofToolkit(bundle).filter(platform -> !platform.equals(here));
            if (other.isPresent()) {
                platformMismatch = Optional.of("There is no window, because this package is for " + other.get()
                        + " and this Java is for " + here + ".");
                bundles.remove(bundle);
                bundle.uninstall();
            }
        }
    }

    private Bundle essential(List<Bundle> bundles, String name) throws BundleException {
        return bundles.stream()
                .filter(bundle -> name.equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow(() -> new BundleException(name + ".jar is missing or damaged in " + bundlesFolder));
    }

    private static boolean isLibraryWithActivator(Bundle bundle) {
        return !isOurs(bundle) && bundle.getHeaders().get(Constants.BUNDLE_ACTIVATOR) != null;
    }

    private static boolean startIfPossible(Bundle bundle) {
        try {
            bundle.start();
            return true;
        } catch (BundleException e) {
            System.err.println("Could not start " + bundle.getSymbolicName() + ": " + e.getMessage());
            return false;
        }
    }

    private static boolean isOurs(Bundle bundle) {
        return String.valueOf(bundle.getSymbolicName()).startsWith("gomoku.");
    }
}
