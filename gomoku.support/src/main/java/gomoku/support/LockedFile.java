package gomoku.support;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An open file that nobody else, in this process or another, can lock until it is closed. The system frees it if the
 * process dies. It may be a mere lock file, or hold data of its own.
 */
public final class LockedFile implements Closeable {
    /** Closing any channel to a file drops the process's lock on it, so a locked file must never be opened twice. */
    private static final Set<Path> IN_USE = new HashSet<>();

    /** Past the end of any content, because on Windows a lock bars reading. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    private static final long RETRY_MILLIS = 10;

    private final FileChannel channel;
    private final boolean isWritable;
    private Path path;
    private Path key;
    private @Nullable Object identity;
    private boolean isClosed;

    private LockedFile(Path path, Path key, FileChannel channel, boolean isWritable) {
        this.path = path;
        this.key = key;
        this.channel = channel;
        this.isWritable = isWritable;
    }

    /** Creates the file and its folder if need be. Empty if somebody has it locked. */
    public static Optional<LockedFile> tryLock(Path path) throws IOException {
        Files.createDirectories(folderOf(path));
        return open(path, true, CREATE, READ, WRITE);
    }

    /** As {@link #tryLock}, but waits for its turn. */
    public static LockedFile lock(Path path) throws IOException {
        while (true) {
            Optional<LockedFile> file = tryLock(path);
            if (file.isPresent()) {
                return file.get();
            }
            try {
                Thread.sleep(RETRY_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new FileLockInterruptionException();
            }
        }
    }

    /** For a file that must exist, and may be read-only. Empty if somebody has it locked. */
    public static Optional<LockedFile> tryLockExisting(Path path) throws IOException {
        return Files.isWritable(path) ? open(path, true, READ, WRITE) : open(path, false, READ);
    }

    private static Optional<LockedFile> open(Path path, boolean isWritable, OpenOption... options) throws IOException {
        Path key = keyOf(path);
        LockedFile file;
        synchronized (IN_USE) {
            if (IN_USE.contains(key)) {
                return Optional.empty();
            }
            file = new LockedFile(path, key, FileChannel.open(path, options), isWritable);
            IN_USE.add(key);
        }
        boolean isLocked = false;
        try {
            file.identity = identityOf(path);
            isLocked = file.channel.tryLock(LOCKED_BYTE, 1, !isWritable) != null;
            return isLocked ? Optional.of(file) : Optional.empty();
        } finally {
            if (!isLocked) {
                file.close();
            }
        }
    }

    private static Path keyOf(Path path) throws IOException {
        return folderOf(path).toRealPath().resolve(path.getFileName());
    }

    private static Path folderOf(Path path) {
        return Objects.requireNonNull(path.toAbsolutePath().getParent());
    }

    public Path path() {
        return path;
    }

    /** The content. Closing the stream would close the file. */
    public InputStream content() throws IOException {
        return Channels.newInputStream(channel.position(0));
    }

    /** Drops everything after the offset, and writes from there. Closing the stream would close the file. */
    public OutputStream from(long offset) throws IOException {
        if (!isWritable) {
            throw new AccessDeniedException(path.toString());
        }
        return Channels.newOutputStream(channel.truncate(offset).position(offset));
    }

    public long length() throws IOException {
        return channel.size();
    }

    /** Whether its path still leads to this very file, and that still has at least so many bytes. */
    public boolean isInPlace(long leastLength) {
        try {
            return Objects.equals(identityOf(path), identity) && length() >= leastLength;
        } catch (IOException gone) {
            return false;
        }
    }

    private static @Nullable Object identityOf(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }

    /** Keeps its name and its lock. */
    public void moveTo(Path folder) throws IOException {
        if (folder.equals(path.getParent())) {
            return;
        }
        Path target = Files.createDirectories(folder).resolve(path.getFileName());
        Path targetKey = keyOf(target);
        if (!targetKey.equals(key)) {
            synchronized (IN_USE) {
                path = Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
                IN_USE.remove(key);
                IN_USE.add(targetKey);
                key = targetKey;
            }
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (IN_USE) {
            if (!isClosed) {
                isClosed = true;
                IN_USE.remove(key);
                channel.close();
            }
        }
    }
}
