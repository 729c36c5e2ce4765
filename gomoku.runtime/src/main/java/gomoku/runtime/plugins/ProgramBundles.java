package gomoku.runtime.plugins;

import gomoku.api.text.Text;
import gomoku.runtime.plugins.PluginListing.Status;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;

/** The jars in the package's {@code bundles} folder, which were started with the framework and stay as they are. */
final class ProgramBundles {
    private static final String BY_REFERENCE = "reference:";

    private final Path folder;
    private final BundleInspector inspector;
    private final Map<Path, Bundle> bundles = new TreeMap<>();

    ProgramBundles(Path folder, BundleContext context, BundleInspector inspector) {
        this.folder = folder;
        this.inspector = inspector;
        for (Bundle bundle : context.getBundles()) {
            if (bundle.getLocation().startsWith(BY_REFERENCE)) {
                URI file = URI.create(bundle.getLocation().substring(BY_REFERENCE.length()));
                bundles.put(new File(file).toPath(), bundle);
            }
        }
    }

    Set<String> symbolicNames() {
        return bundles.values().stream().map(Bundle::getSymbolicName).collect(Collectors.toSet());
    }

    List<PluginListing> listings() {
        List<PluginListing> listings = new ArrayList<>();
        bundles.forEach((file, bundle) -> listings.add(listing(file, bundle)));
        Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .map(folder::resolve)
                .filter(file -> FolderScanner.isJar(file) && !bundles.containsKey(file))
                .map(PluginFile::read)
                .forEach(jar -> listings.add(PluginListing.of(
                        jar,
                        Status.FAILED,
                        List.of(),
                        Optional.of(Objects.requireNonNullElse(
                                jar.defect(), Text.of("it was not installed at the start"))))));
        return listings;
    }

    private PluginListing listing(Path file, Bundle bundle) {
        try {
            if (bundle.getState() == Bundle.INSTALLED) {
                // Only an attempt to start it makes Felix say what is missing.
                bundle.start();
            }
            BundleInspector.Report report = inspector.inspect(bundle);
            Status status = report.lacks().isPresent() ? Status.WAITING : Status.ACTIVE;
            return listing(file, bundle, status, report.provides(), report.lacks());
        } catch (BundleException e) {
            // A feature's views are not at fault when the bundle of the feature has been taken away.
            Status status = e.getType() == BundleException.RESOLVE_ERROR ? Status.WAITING : Status.FAILED;
            return listing(file, bundle, status, List.of(), Optional.of(FailureCauses.of(e)));
        }
    }

    private static PluginListing listing(
            Path file, Bundle bundle, Status status, List<BundleInspector.Feature> provides, Optional<Text> error) {
        Optional<String> symbolicName = Optional.ofNullable(bundle.getSymbolicName());
        Text name = BundleName.in(header -> bundle.getHeaders().get(header), String.valueOf(file.getFileName()));
        return new PluginListing(
                file, symbolicName, Optional.of(bundle.getVersion().toString()), name, status, provides, error, false);
    }
}
