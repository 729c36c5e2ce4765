package gomoku.api.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalInt;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Where an open game belongs: its file, its place among that file's games, and the state in which the file was read or
 * last saved. {@link LoadedGame#file} gives the first, and each {@link PendingSave#commit} the next. Immutable.
 */
@ProviderType
public interface RecordFile {
    /** A file that the game has not come from, as for Save as. */
    static RecordFile of(Path path) {
        return () -> path;
    }

    /** Where it is. */
    Path path();

    /** Its name, without the folder. */
    default String name() {
        return Objects.requireNonNullElse(path().getFileName(), path()).toString();
    }

    /** Whether that path leads to this file, by whatever name. It looks at the disk. */
    default boolean isAt(Path other) {
        try {
            return Files.isSameFile(path().toAbsolutePath(), other.toAbsolutePath());
        } catch (IOException missing) {
            return false;
        }
    }

    /** Which game this is, from 1, if the file holds several. */
    default OptionalInt gameNumber() {
        return OptionalInt.empty();
    }

    /** Stands for what the file held and for the game's place in it, so that a later reading can be compared. */
    default String fingerprint() {
        return "";
    }
}
