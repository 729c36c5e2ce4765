package gomoku.runtime.plugins;

import gomoku.api.Ruling;
import gomoku.api.text.Text;
import gomoku.runtime.plugins.PluginListing.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import org.osgi.framework.Bundle;

/**
 * Decides which jars run: of each symbolic name, the newest that works. A newcomer starts beside the bundle that it
 * would replace, which stops only once the newcomer has proved itself. So a service is never absent during a
 * replacement, and a bad jar never costs a working one.
 */
final class Deployment {
    private record Running(PluginFile jar, Bundle bundle) {}

    /** A jar that only lacked other bundles is worth another try whenever the folders change. */
    private record Failure(Text cause, boolean isRetryable) {}

    private final BundleLifecycle lifecycle;
    private final Path shippedFolder;
    private final Set<String> programBundles;
    private final Predicate<String> isDisabled;

    private final Map<String, Running> running = new HashMap<>();
    private final Map<PluginFile, Failure> failures = new HashMap<>();
    private List<PluginFile> jars = List.of();

    Deployment(
            BundleLifecycle lifecycle, Path shippedFolder, Set<String> programBundles, Predicate<String> isDisabled) {
        this.lifecycle = lifecycle;
        this.shippedFolder = shippedFolder;
        this.programBundles = programBundles;
        this.isDisabled = isDisabled;
    }

    /** Starts and stops bundles until they match these jars. */
    void update(List<PluginFile> present) throws InterruptedException {
        jars = present;
        failures.entrySet().removeIf(failure -> failure.getValue().isRetryable() || !jars.contains(failure.getKey()));
        for (PluginFile jar : jars) {
            if (jar.defect() != null) {
                failures.put(jar, new Failure(jar.defect(), false));
            } else if (programBundles.contains(jar.symbolicName())) {
                failures.put(
                        jar,
                        new Failure(
                                Text.of("it is a duplicate of a part of the program, {0}", jar.symbolicName()), false));
            }
        }
        boolean settled = false;
        while (!settled) {
            Map<String, PluginFile> chosen = choose();
            settled = !startNewcomers(chosen) && !stopAllBut(chosen);
        }
    }

    /** Lets a bundle's jars be tried again at the next update. */
    void clearFailures(String symbolicName) {
        failures.keySet().removeIf(jar -> jar.symbolicName().equals(symbolicName));
    }

    /** The jars whose bundles run, though their files may have been overwritten since. */
    List<PluginFile> runningJars() {
        return running.values().stream().map(Running::jar).toList();
    }

    /** One listing for each file. */
    Map<PluginFile, PluginListing> listings() throws InterruptedException {
        Map<PluginFile, PluginListing> listings = new LinkedHashMap<>();
        for (PluginFile jar : jars) {
            listings.put(jar, listing(jar));
        }
        return listings;
    }

    private Map<String, PluginFile> choose() {
        List<PluginFile> candidates = new ArrayList<>(jars);
        candidates.removeIf(failures::containsKey);
        runningJars().stream().filter(this::wasOverwrittenByFailure).forEach(candidates::add);
        candidates.removeIf(jar -> isDisabled.test(jar.symbolicName()));

        Comparator<PluginFile> preference = Comparator.comparing(PluginFile::version)
                .thenComparing(this::isRunning)
                .thenComparing(jar -> jar.path().startsWith(shippedFolder))
                // Of "ai.jar" and "ai (1).jar", the second is the copy.
                .thenComparing(jar -> -jar.path().toString().length());
        Map<String, PluginFile> chosen = new TreeMap<>();
        candidates.forEach(jar -> chosen.merge(jar.symbolicName(), jar, BinaryOperator.maxBy(preference)));
        return chosen;
    }

    /** Tells whether there were any. All are installed before any starts, since one may import from another. */
    private boolean startNewcomers(Map<String, PluginFile> chosen) throws InterruptedException {
        Map<PluginFile, Ruling<Bundle>> newcomers = new LinkedHashMap<>();
        chosen.values().stream()
                .filter(jar -> !isRunning(jar))
                .forEach(jar -> newcomers.put(jar, lifecycle.install(jar)));
        for (Map.Entry<PluginFile, Ruling<Bundle>> newcomer : newcomers.entrySet()) {
            Ruling<Bundle> installed = newcomer.getValue();
            if (installed.isAccepted()) {
                start(newcomer.getKey(), installed.value());
            } else {
                failures.put(newcomer.getKey(), new Failure(installed.refusalText(), true));
            }
        }
        return !newcomers.isEmpty();
    }

    private void start(PluginFile jar, Bundle bundle) throws InterruptedException {
        Ruling<BundleInspector.Report> started = lifecycle.start(bundle);
        if (started.isRefused()) {
            failures.put(jar, new Failure(started.refusalText(), bundle.getState() == Bundle.INSTALLED));
            lifecycle.remove(bundle);
            return;
        }
        Running replaced = running.put(jar.symbolicName(), new Running(jar, bundle));
        if (replaced != null) {
            lifecycle.remove(replaced.bundle());
        }
    }

    /** Tells whether that also stopped a bundle which imported from one of them, and which now needs another start. */
    private boolean stopAllBut(Map<String, PluginFile> chosen) throws InterruptedException {
        stop(plugin -> !chosen.containsKey(plugin.jar().symbolicName()));
        lifecycle.releaseRemoved();
        return stop(plugin -> plugin.bundle().getState() != Bundle.ACTIVE);
    }

    private boolean stop(Predicate<Running> which) throws InterruptedException {
        List<Running> leaving = running.values().stream().filter(which).toList();
        for (Running plugin : leaving) {
            running.remove(plugin.jar().symbolicName());
            lifecycle.remove(plugin.bundle());
        }
        return !leaving.isEmpty();
    }

    private PluginListing listing(PluginFile jar) throws InterruptedException {
        if (jar.defect() == null && isDisabled.test(jar.symbolicName())) {
            return PluginListing.of(jar, Status.DISABLED, List.of(), Optional.empty());
        }
        Optional<Running> fromThisFile = running.values().stream()
                .filter(plugin -> plugin.jar().path().equals(jar.path()))
                .findAny();
        Failure failure = failures.get(jar);
        if (fromThisFile.isPresent()) {
            return listing(fromThisFile.get(), Optional.ofNullable(failure));
        }
        if (failure != null) {
            return PluginListing.of(jar, Status.FAILED, List.of(), Optional.of(failure.cause()));
        }
        PluginFile winner = runningJars().stream()
                .filter(other -> other.symbolicName().equals(jar.symbolicName()))
                .findAny()
                .orElseThrow();
        Text file = Text.verbatim(String.valueOf(winner.path().getFileName()));
        Text other = winner.path().startsWith(shippedFolder) ? Text.of("the program's own {0}", file) : file;
        if (winner.version().equals(jar.version())) {
            Text cause = Text.of("it is a duplicate of {0}, with the same name and version", other);
            return PluginListing.of(jar, Status.FAILED, List.of(), Optional.of(cause));
        }
        Text cause = Text.of("{0} has the newer version {1}", other, winner.version());
        return PluginListing.of(jar, Status.SUPERSEDED, List.of(), Optional.of(cause));
    }

    private PluginListing listing(Running plugin, Optional<Failure> failedReplacement) throws InterruptedException {
        Ruling<BundleInspector.Report> report = lifecycle.inspect(plugin.bundle());
        if (report.isRefused()) {
            return PluginListing.of(plugin.jar(), Status.FAILED, List.of(), Optional.of(report.refusalText()));
        }
        Optional<Text> lacks = report.value().lacks();
        Optional<Text> error = failedReplacement
                .map(failure -> Text.of(
                        "{0}; version {1} stays in use",
                        failure.cause(), plugin.jar().version()))
                .or(() -> lacks);
        return PluginListing.of(
                plugin.jar(),
                lacks.isPresent() ? Status.WAITING : Status.ACTIVE,
                report.value().provides(),
                error);
    }

    private boolean isRunning(PluginFile jar) {
        return runningJars().contains(jar);
    }

    private boolean wasOverwrittenByFailure(PluginFile old) {
        return jars.stream().anyMatch(jar -> jar.path().equals(old.path()) && failures.containsKey(jar));
    }
}
