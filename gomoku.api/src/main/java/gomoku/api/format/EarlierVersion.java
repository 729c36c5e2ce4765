package gomoku.api.format;

import java.nio.file.Path;
import java.time.Instant;
import org.osgi.annotation.versioning.ProviderType;

/** What a file held before a save replaced it. */
@ProviderType
public interface EarlierVersion {
    /** The file that was replaced. */
    Path file();

    /** When that was. */
    Instant replacedAt();

    /** The copy in the home folder, byte for byte. It can be read like any file, until newer versions push it out. */
    Path copy();
}
