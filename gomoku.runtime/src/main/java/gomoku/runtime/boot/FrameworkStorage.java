package gomoku.runtime.boot;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;

/** The framework's working folder. Each instance has its own, which lasts no longer than it does. */
record FrameworkStorage(Path folder) {
    private static final String PREFIX = "gomoku-felix-";
    private static final Duration TIME_TO_TAKE_LOCK = Duration.ofMinutes(1);

    /** Makes a folder among the system's temporary files or, failing that, in the home. */
    static FrameworkStorage create(Path home) throws IOException {
        try {
            return new FrameworkStorage(Files.createTempDirectory(PREFIX));
        } catch (IOException noTemporaryFolder) {
            try {
                return new FrameworkStorage(Files.createTempDirectory(Files.createDirectories(home), PREFIX));
            } catch (IOException e) {
                throw new IOException(
                        "neither " + System.getProperty("java.io.tmpdir") + " nor " + home + " can be written to", e);
            }
        }
    }

    /** Deletes this folder, and those that killed instances have left beside it. */
    void delete() {
        try (DirectoryStream<Path> all = Files.newDirectoryStream(folder.resolveSibling(""), PREFIX + "*")) {
            for (Path other : all) {
                if (other.equals(folder) || isAbandoned(other)) {
                    deleteTree(other);
                }
            }
        } catch (IOException e) {
            System.err.println("Could not clear away " + folder + ": " + e);
        }
    }

    /** Felix holds a lock on {@code cache.lock} for as long as it runs. */
    private static boolean isAbandoned(Path other) {
        try {
            Instant changed = Files.getLastModifiedTime(other).toInstant();
            if (!Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
                    || changed.plus(TIME_TO_TAKE_LOCK).isAfter(Instant.now())) {
                return false;
            }
            try (FileChannel lock = FileChannel.open(other.resolve("cache.lock"), StandardOpenOption.WRITE)) {
                return lock.tryLock() != null;
            } catch (NoSuchFileException killedEarlyOrHalfDeleted) {
                return true;
            }
        } catch (IOException | OverlappingFileLockException notOursToDelete) {
            return false;
        }
    }

    /** Deletes what it can, since another instance may be clearing away the same folder. */
    private static void deleteTree(Path root) {
        File[] entries = Files.isSymbolicLink(root) ? null : root.toFile().listFiles();
        if (entries != null) {
            Stream.of(entries).map(File::toPath).forEach(FrameworkStorage::deleteTree);
        }
        root.toFile().delete();
    }
}
