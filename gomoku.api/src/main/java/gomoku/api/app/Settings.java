package gomoku.api.app;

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
}
