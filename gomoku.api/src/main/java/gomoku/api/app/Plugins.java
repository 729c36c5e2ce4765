package gomoku.api.app;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The service that manages the bundles. Its changes touch files, so call them off the UI thread. */
@ProviderType
public interface Plugins {
    /** One jar, working or not. */
    @ProviderType
    interface Jar {
        /** Where the jar lies. */
        Path file();

        /** The symbolic name; empty when the file is not a bundle. */
        Optional<String> bundle();

        /** The bundle's version; empty when the file is not a bundle. */
        Optional<String> version();

        /** The name to show. */
        String name();

        /** One word, such as "active", "disabled" or "failed". */
        String state();

        /** The ids of its rule sets, openings, AIs, formats and commands. */
        List<String> provides();

        /** The same things, by the names that people know them by. */
        List<String> providedNames();

        /** What is wrong with it, as a phrase such as "it did not start within 5s". */
        Optional<String> error();

        /** False once the user has switched it off. */
        boolean isEnabled();

        /** False for the bundles that the program cannot do without. */
        boolean canBeDisabled();
    }

    /** The plug-ins, and then the program's own bundles. */
    List<Jar> jars();

    /** The user's plug-in folder. */
    Path folder();

    /** Copies a jar into the user's folder and starts it. */
    Ruling<Jar> install(Path file);

    /** Starts or stops a bundle, and remembers that. */
    Ruling<Jar> setEnabled(Jar jar, boolean enabled);

    /** Stops a plug-in of the user's {@link #folder()}, and deletes its jar. Any other is refused. */
    Ruling<Jar> remove(Jar jar);

    /** Calls the listener, on any thread, after each change. */
    Subscription subscribe(Runnable listener);
}
