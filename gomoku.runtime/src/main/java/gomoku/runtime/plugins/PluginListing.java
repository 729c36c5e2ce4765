package gomoku.runtime.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Plugins;
import gomoku.api.text.Text;
import gomoku.support.Printable;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What the user is told about one jar. Its words come from strangers' files, so control characters are taken out. */
record PluginListing(
        Path file,
        Optional<String> bundle,
        Optional<String> version,
        Text title,
        Status status,
        List<BundleInspector.Feature> features,
        Optional<Text> problem,
        boolean canBeDisabled)
        implements Plugins.Jar {

    enum Status {
        ACTIVE,
        /** A component lacks a service, or a bundle of the program lacks another. */
        WAITING,
        DISABLED,
        /** A newer version runs in its place. */
        SUPERSEDED,
        FAILED
    }

    PluginListing {
        bundle = bundle.map(Printable::line);
        features = List.copyOf(features);
    }

    static PluginListing of(
            PluginFile jar, Status status, List<BundleInspector.Feature> features, Optional<Text> error) {
        boolean isBundle = jar.defect() == null;
        return new PluginListing(
                jar.path(),
                isBundle ? Optional.of(jar.symbolicName()) : Optional.empty(),
                isBundle ? Optional.of(jar.version().toString()) : Optional.empty(),
                jar.title(),
                status,
                features,
                error,
                isBundle);
    }

    @Override
    public String name() {
        return Printable.line(title.toString());
    }

    @Override
    public List<String> provides() {
        return features.stream().map(feature -> Printable.line(feature.id())).toList();
    }

    @Override
    public List<String> providedNames() {
        return features.stream()
                .map(feature -> feature.name().toString())
                .distinct()
                .toList();
    }

    @Override
    public Optional<String> error() {
        return problem.map(cause -> Printable.line(cause.toString()));
    }

    @Override
    public String state() {
        return status.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean isEnabled() {
        return status != Status.DISABLED;
    }

    boolean isRunning() {
        return status == Status.ACTIVE || status == Status.WAITING;
    }

    /** The jar's file name, and why it is not in use. */
    Text complaint() {
        return Text.capture(() -> tr(
                "{0} was not loaded: {1}.",
                Printable.line(String.valueOf(file.getFileName())), error().orElse(state())));
    }
}
