package gomoku.study.recovery;

import gomoku.support.LockedFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A place in the user's folder for one study that is not saved. It is locked while a window uses it, and the system
 * frees the lock if that window's process dies.
 */
final class RecoveryFile implements Closeable {
    private static final String STUDY = ".sgf";
    private static final String LOCK = ".lock";

    private final Path path;
    private final LockedFile lock;

    private RecoveryFile(Path path, LockedFile lock) {
        this.path = path;
        this.lock = lock;
    }

    static RecoveryFile createIn(Path folder) throws IOException {
        Path path = folder.resolve(UUID.randomUUID() + STUDY);
        return hold(path).orElseThrow(() -> new FileSystemException(path.toString()));
    }

    /** Takes hold of the newest study that no window is using. */
    static Optional<RecoveryFile> leftOverIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        List<Path> studies;
        try (Stream<Path> files = Files.list(folder)) {
            studies = files.filter(file -> file.toString().endsWith(STUDY))
                    .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .toList();
        }
        for (Path study : studies) {
            Optional<RecoveryFile> held = hold(study);
            if (held.isPresent()) {
                return held;
            }
        }
        return Optional.empty();
    }

    /** The lock is on a file of its own, because each write replaces the study's. */
    private static Optional<RecoveryFile> hold(Path path) throws IOException {
        return LockedFile.tryLock(lockOf(path)).map(lock -> new RecoveryFile(path, lock));
    }

    private static Path lockOf(Path path) {
        return path.resolveSibling(path.getFileName() + LOCK);
    }

    Path path() {
        return path;
    }

    boolean isHeld() {
        return lock.isInPlace(0);
    }

    void delete() throws IOException {
        Files.deleteIfExists(path);
        close();
        Files.deleteIfExists(lockOf(path));
    }

    /** Leaves the study for a later run to find. */
    @Override
    public void close() throws IOException {
        lock.close();
    }
}
