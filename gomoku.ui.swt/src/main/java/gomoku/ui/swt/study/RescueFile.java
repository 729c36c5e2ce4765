package gomoku.ui.swt.study;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A place in the user's folder for one study that is not saved. It is locked while a window uses it, and the system
 * frees the lock if that window's process dies.
 */
final class RescueFile implements Closeable {
    private static final String STUDY = ".sgf";
    private static final String LOCK = ".lock";

    private final Path path;
    private final FileChannel lock;

    private RescueFile(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    static RescueFile createIn(Path folder) throws IOException {
        Path path = Files.createDirectories(folder).resolve(UUID.randomUUID() + STUDY);
        return hold(path).orElseThrow(() -> new FileSystemException(path.toString()));
    }

    /** Takes hold of the newest study that no window is using. */
    static Optional<RescueFile> leftOverIn(Path folder) throws IOException {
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
            Optional<RescueFile> held = hold(study);
            if (held.isPresent()) {
                return held;
            }
        }
        return Optional.empty();
    }

    /** The lock is on a file of its own, because each write replaces the study's. */
    private static Optional<RescueFile> hold(Path path) throws IOException {
        FileChannel channel = FileChannel.open(lockOf(path), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean locked = false;
        try {
            locked = channel.tryLock() != null;
            return locked ? Optional.of(new RescueFile(path, channel)) : Optional.empty();
        } catch (OverlappingFileLockException heldInThisProcess) {
            return Optional.empty();
        } finally {
            if (!locked) {
                channel.close();
            }
        }
    }

    private static Path lockOf(Path path) {
        return path.resolveSibling(path.getFileName() + LOCK);
    }

    Path path() {
        return path;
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
