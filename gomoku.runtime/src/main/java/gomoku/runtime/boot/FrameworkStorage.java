package gomoku.runtime.boot;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;

/** The framework's working folder. Each instance has its own, which lasts no longer than it does. */
record FrameworkStorage(Path folder) {
    private static final String PREFIX = "gomoku-felix-";

    /** For the framework's copies of the plug-ins. */
    private static final long AMPLE_ROOM = 64 << 20;

    /** For its few small files on each bundle, without which nothing starts. */
    private static final long LEAST_ROOM = 1 << 20;

    private static final Duration TIME_TO_TAKE_LOCK = Duration.ofMinutes(1);

    /** Makes a folder among the system's temporary files or, if there is no room for it there, in the home. */
    static FrameworkStorage create(Path home) throws IOException {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            return create(temporary, home, AMPLE_ROOM);
        } catch (IOException bothAreTight) {
            return create(temporary, home, LEAST_ROOM);
        }
    }

    static FrameworkStorage create(Path temporary, Path home, long room) throws IOException {
        try {
            return createIn(temporary, room);
        } catch (IOException first) {
            try {
                return createIn(Files.createDirectories(home), room);
            } catch (IOException second) {
                throw new IOException(
                        "neither the temporary folder " + temporary + " (" + cause(first) + ") nor " + home + " ("
                                + cause(second) + ") can be written to",
                        second);
            }
        }
    }

    /** A full disk still lets a folder be made, and a quota shows only when something is written. */
    private static FrameworkStorage createIn(Path parent, long room) throws IOException {
        Path folder = Files.createTempDirectory(parent, PREFIX);
        try {
            Files.delete(Files.write(folder.resolve("probe"), new byte[1]));
            long free = folder.toFile().getUsableSpace();
            // Some file systems do not say.
            if (free < room && folder.toFile().getTotalSpace() > 0) {
                throw new IOException("it is full");
            }
            return new FrameworkStorage(folder);
        } catch (IOException e) {
            deleteTree(folder);
            throw e;
        }
    }

    private static String cause(IOException failure) {
        if (failure instanceof FileSystemException refusal) {
            return Objects.requireNonNullElse(
                    refusal.getReason(),
                    refusal instanceof NoSuchFileException ? "it does not exist" : "no permission");
        }
        return String.valueOf(failure.getMessage());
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
