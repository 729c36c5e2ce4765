package gomoku.api.app;

import gomoku.api.Subscription;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The service that keeps the user's preferences as text. A key starts with its bundle's word, such as "sound.". */
@ProviderType
public interface Settings {
    /** The folder for the user's settings, games, logs and plug-ins. It may be missing or read-only. */
    Path home();

    /** The value, if one has been put. */
    Optional<String> get(String key);

    /** The entries whose keys start with the prefix, sorted by key. */
    Map<String, String> startingWith(String prefix);

    /** Takes effect at once, and is stored in the background. */
    void put(String key, String value);

    /** Forgets the key, if it is there. */
    void remove(String key);

    /**
     * Takes in what other running instances of the program do to the keys with this prefix, until the subscription is
     * closed. The listener is called, on another thread, within about a second of each such change.
     */
    Subscription follow(String prefix, Runnable listener);
}
