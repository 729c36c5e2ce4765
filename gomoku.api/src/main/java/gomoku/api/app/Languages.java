package gomoku.api.app;

import gomoku.api.Subscription;
import gomoku.api.text.Language;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The service through which the user chooses a language. {@link Language#current()} is the one in use. */
@ProviderType
public interface Languages {
    /** The choice that is remembered; empty when the program follows the system. */
    Optional<Language> chosen();

    /** Switches at once, and remembers the choice. Empty means to follow the system. */
    void choose(Optional<Language> language);

    /** Calls the listener after each choice, on the thread that made it. */
    Subscription subscribe(Runnable listener);
}
