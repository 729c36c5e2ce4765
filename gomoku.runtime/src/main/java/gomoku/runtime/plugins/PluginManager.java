package gomoku.runtime.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.app.Notices;
import gomoku.api.app.Plugins;
import gomoku.api.app.Settings;
import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.text.Text;
import gomoku.support.FileErrors;
import gomoku.support.Listeners;
import gomoku.support.Threads;
import gomoku.support.guard.Guard;
import gomoku.support.guard.GuardedListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** Watches the package's plug-in folder and the user's, and carries out what the user asks of a plug-in. */
@Component(
        service = {Plugins.class, PluginManager.class},
        immediate = true)
public final class PluginManager implements Plugins {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final String DISABLED = "plugins.disabled.";
    private static final Text INTERRUPTED = Text.of("Gomoku is closing.");

    private final BundleContext context;
    private final Settings settings;
    private final Notices notices;
    private final Path userFolder;
    private final ProgramBundles program;
    private final FolderScanner scanner;
    private final BundleLifecycle lifecycle;
    private final Deployment deployment;
    private final PluginNotifier notifier;
    private final Thread watcher = Threads.daemon("gomoku-plugins", this::watch);
    private final CountDownLatch loaded = new CountDownLatch(1);
    private final Listeners<Runnable> listeners = new Listeners<>();
    private volatile List<PluginListing> listings = List.of();

    @Activate
    public PluginManager(
            BundleContext context,
            @Reference Settings settings,
            @Reference Notices notices,
            @Reference ServiceComponentRuntime components) {
        this.context = context;
        this.settings = settings;
        this.notices = notices;
        Path packageFolder = Path.of(context.getProperty("gomoku.package"));
        Path shippedFolder = packageFolder.resolve("plugins");
        Duration timeout = Optional.ofNullable(context.getProperty(Guard.TIMEOUT_PROPERTY))
                .map(millis -> Duration.ofMillis(Long.parseLong(millis)))
                .orElseGet(Guard::usualTimeout);
        BundleInspector inspector = new BundleInspector(context, components);
        context.registerService(ResolverHookFactory.class, new SingletonResolverHook(), null);
        userFolder = settings.home().resolve("plugins");
        program = new ProgramBundles(packageFolder.resolve("bundles"), context, inspector);
        scanner = new FolderScanner(List.of(shippedFolder, userFolder));
        lifecycle = new BundleLifecycle(context, inspector, timeout);
        deployment = new Deployment(
                lifecycle,
                shippedFolder,
                program.symbolicNames(),
                name -> settings.get(DISABLED + name).isPresent());
        notifier = new PluginNotifier(notices);
    }

    @Activate
    void activate() {
        watcher.start();
    }

    @Deactivate
    void deactivate() {
        watcher.interrupt();
    }

    /** Returns once the jars that were there at the start have been started, or have failed. */
    public void awaitLoaded() throws InterruptedException {
        loaded.await();
    }

    @Override
    public List<Jar> jars() {
        return Stream.<Jar>concat(listings.stream(), program.listings().stream())
                .toList();
    }

    @Override
    public Path folder() {
        return userFolder;
    }

    @Override
    public Ruling<Jar> install(Path file) {
        return installTogether(List.of(file)).get(0);
    }

    /** Keeps those of the jars that start, which may need each other. There is one answer for each. */
    synchronized List<Ruling<Jar>> installTogether(List<Path> files) {
        try {
            List<Ruling<Jar>> outcomes;
            try (JarInstaller installer = new JarInstaller(userFolder, scanner, deployment)) {
                outcomes = installer.install(files, this::enable);
            }
            rescan();
            publish();
            return outcomes;
        } catch (IOException e) {
            return files.stream()
                    .map(file -> JarInstaller.<Jar>notCopied(file, userFolder, e))
                    .toList();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Collections.nCopies(files.size(), Ruling.refused(INTERRUPTED));
        }
    }

    @Override
    public synchronized Ruling<Jar> setEnabled(Jar jar, boolean enabled) {
        Optional<String> bundle = jar.bundle();
        if (bundle.isEmpty() || !jar.canBeDisabled()) {
            return Ruling.refused(
                    bundle.isEmpty()
                            ? tr("{0} is not a bundle.", jar.name())
                            : tr("{0} is part of the program.", jar.name()));
        }
        if (enabled) {
            enable(bundle.get());
        } else {
            settings.put(DISABLED + bundle.get(), "true");
        }
        try {
            deployment.update(scanner.files());
            publish();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Ruling.refused(INTERRUPTED);
        }
        return listings.stream()
                .filter(listing -> listing.file().equals(jar.file()))
                .findAny()
                .map(Ruling::<Jar>accepted)
                .orElseGet(() -> Ruling.refused(Text.of("{0} is no longer in the plug-in folder.", jar.name())));
    }

    @Override
    public synchronized Ruling<Jar> remove(Jar jar) {
        if (!userFolder.equals(jar.file().getParent())) {
            return Ruling.refused(tr("{0} is part of the program.", jar.name()));
        }
        try {
            Files.deleteIfExists(jar.file());
            rescan();
            publish();
            return Ruling.accepted(jar);
        } catch (IOException e) {
            return Ruling.refused(tr("{0} cannot be deleted: {1}.", jar.file(), FileErrors.cause(e)));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Ruling.refused(INTERRUPTED);
        }
    }

    /** Has jars tried out while the folders are left unwatched, and then puts back the plug-ins that made way. */
    synchronized int verify(List<String> jars, Invocation call) throws UsageException, InterruptedException {
        // By name, because the class is absent if its bundle is.
        ServiceReference<?> verifier = context.getServiceReference("gomoku.verify.Verifier");
        if (verifier == null) {
            call.err().println(tr("Nothing can be verified, because the bundle gomoku.verify is not installed."));
            return Command.INPUT_FAILED;
        }
        try {
            return new PluginTrials(lifecycle, deployment, scanner.files(), program.symbolicNames())
                    .verify(context.getService(verifier), jars, call);
        } finally {
            deployment.update(scanner.files());
        }
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        return listeners.add(GuardedListener.apart(listener, notices::warn));
    }

    private void watch() {
        try {
            load();
            while (!watcher.isInterrupted()) {
                Thread.sleep(POLL.toMillis());
                pollIfPossible();
            }
        } catch (InterruptedException closing) {
            // The framework stops the plug-ins, once the rest of the program has stopped.
        }
    }

    private synchronized void load() throws InterruptedException {
        try {
            Files.createDirectories(userFolder);
        } catch (IOException e) {
            System.err.println("There is no folder for the user's plug-ins: " + e);
        }
        try {
            rescan();
            publish();
        } finally {
            loaded.countDown();
        }
    }

    /** Deleting its jar is the way out when a plug-in has taken all the memory. */
    private void pollIfPossible() throws InterruptedException {
        try {
            poll();
        } catch (OutOfMemoryError forNow) {
            // The next round tries again.
        }
    }

    private synchronized void poll() throws InterruptedException {
        if (scanner.poll()) {
            deployment.update(scanner.files());
            publish();
        }
    }

    private void rescan() throws InterruptedException {
        scanner.pollNow();
        deployment.update(scanner.files());
    }

    private void enable(String symbolicName) {
        if (settings.get(DISABLED + symbolicName).isPresent()) {
            settings.remove(DISABLED + symbolicName);
        }
        deployment.clearFailures(symbolicName);
    }

    private void publish() throws InterruptedException {
        Map<PluginFile, PluginListing> now = deployment.listings();
        listings = List.copyOf(now.values());
        notifier.announce(now);
        listeners.tell(Runnable::run);
    }
}
