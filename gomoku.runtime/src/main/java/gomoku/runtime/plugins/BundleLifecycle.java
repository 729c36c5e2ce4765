package gomoku.runtime.plugins;

import gomoku.api.Ruling;
import gomoku.api.clock.Durations;
import gomoku.api.text.Text;
import gomoku.support.Threads;
import gomoku.support.guard.Guard;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;

/** Installs, starts and removes bundles. Whatever runs a plug-in's code gets a thread that can be given up on. */
final class BundleLifecycle {
    private final BundleContext context;
    private final BundleInspector inspector;
    private final Duration timeout;
    private int installed;

    BundleLifecycle(BundleContext context, BundleInspector inspector, Duration timeout) {
        this.context = context;
        this.inspector = inspector;
        this.timeout = timeout;
    }

    /** The framework keeps a copy, so the bundle survives whatever happens to the file. */
    Ruling<Bundle> install(PluginFile jar) {
        try (InputStream content = Files.newInputStream(jar.path())) {
            return Ruling.accepted(context.installBundle("plugin:" + ++installed + ":" + jar.symbolicName(), content));
        } catch (IOException | BundleException e) {
            return Ruling.refused(Text.of("it cannot be installed: {0}", FailureCauses.of(e)));
        }
    }

    /** Wires the bundle to those that it imports from, if it can be. Starting it tells why not. */
    void resolve(Bundle bundle) {
        wiring().resolveBundles(List.of(bundle));
    }

    Ruling<BundleInspector.Report> start(Bundle bundle) throws InterruptedException {
        return guarded(Text.of("start"), bundle, () -> {
            bundle.start(Bundle.START_TRANSIENT);
            return inspector.inspect(bundle);
        });
    }

    Ruling<BundleInspector.Report> inspect(Bundle bundle) throws InterruptedException {
        return guarded(Text.of("answer"), bundle, () -> inspector.inspect(bundle));
    }

    void remove(Bundle bundle) throws InterruptedException {
        // A bundle that is stuck in its start holds its own lock: it goes once it comes unstuck, and nobody waits.
        boolean isStuck = bundle.getState() == Bundle.STARTING;
        Callable<Bundle> uninstall = () -> {
            bundle.uninstall();
            return bundle;
        };
        if (isStuck) {
            Threads.start("gomoku-plugin-stop-" + bundle.getSymbolicName(), new FutureTask<>(uninstall));
        } else {
            guarded(Text.of("stop"), bundle, uninstall);
        }
    }

    /** Lets go of removed bundles that others were wired to. Those others stop, and then need starting again. */
    void releaseRemoved() throws InterruptedException {
        FrameworkWiring wiring = wiring();
        Collection<Bundle> removed = wiring.getRemovalPendingBundles();
        if (!removed.isEmpty()) {
            CountDownLatch done = new CountDownLatch(1);
            wiring.refreshBundles(removed, event -> done.countDown());
            if (!done.await(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
                System.err.println("Gave up waiting for the framework to let go of " + removed);
            }
        }
    }

    private <T> Ruling<T> guarded(Text verb, Bundle bundle, Callable<T> work) throws InterruptedException {
        Guard guard = new Guard(Text.verbatim(String.valueOf(bundle.getSymbolicName())), timeout);
        Ruling<Ruling<T>> answer = guard.callApart(Duration.ZERO, () -> {
            try {
                return Ruling.accepted(work.call());
            } catch (Exception | LinkageError failure) {
                failure.printStackTrace(System.err);
                return Ruling.<T>refused(FailureCauses.of(failure));
            }
        });
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        return answer.isAccepted()
                ? answer.value()
                : Ruling.refused(
                        guard.isSetAside()
                                ? Text.of("it did not {0} within {1}", verb, Durations.format(timeout))
                                : answer.refusalText());
    }

    private FrameworkWiring wiring() {
        return context.getBundle(Constants.SYSTEM_BUNDLE_LOCATION).adapt(FrameworkWiring.class);
    }
}
