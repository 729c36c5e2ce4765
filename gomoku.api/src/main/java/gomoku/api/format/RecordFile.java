package gomoku.api.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.Optional;

/** The file that a record was read from or saved to, and the state in which it was then. Immutable. */
public final class RecordFile {
    private record Stamp(FileTime modified, long size) {}

    private final Path path;
    private final Optional<Stamp> stamp;
    private final boolean saveTarget;

    private RecordFile(Path path, Optional<Stamp> stamp, boolean saveTarget) {
        this.path = path;
        this.stamp = stamp;
        this.saveTarget = saveTarget;
    }

    /** The file as it is on disk now: ask just before reading it, or just after writing it. */
    public static RecordFile of(Path path) {
        return new RecordFile(path, stampOf(path), true);
    }

    private static Optional<Stamp> stampOf(Path path) {
        try {
            return Optional.of(new Stamp(Files.getLastModifiedTime(path), Files.size(path)));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    /** The same file, which Save must leave alone because it holds more than the record does. */
    public RecordFile readOnly() {
        return new RecordFile(path, stamp, false);
    }

    /** Where it is. */
    public Path path() {
        return path;
    }

    /** Its name, without the folder. */
    public String name() {
        return Objects.requireNonNullElse(path.getFileName(), path).toString();
    }

    /** Whether Save may write the record to it. */
    public boolean isSaveTarget() {
        return saveTarget;
    }

    /** Whether something else has written to it since. It looks at the disk; a file that is gone has nothing to lose. */
    public boolean hasChanged() {
        Optional<Stamp> now = stampOf(path);
        return now.isPresent() && !now.equals(stamp);
    }
}
