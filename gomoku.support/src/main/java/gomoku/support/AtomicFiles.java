package gomoku.support;

import static gomoku.api.text.Text.tr;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Writes a file whole or not at all. The content goes to a draft beside the file, and replaces it only when it is safely
 * on the disk. A link stays a link and permissions are kept; a folder, a device or a read-only file is refused. A
 * draft is locked while it is written, which tells it from one that a killed process has left.
 */
public final class AtomicFiles {
    /** Writes a file's new content. It may close the stream. */
    @FunctionalInterface
    public interface Content<E extends Exception> {
        void writeTo(OutputStream out) throws IOException, E;
    }

    private static final String DRAFTS = ".gomoku-????????-????-????-????-????????????.tmp";
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

    /** This process's drafts, by name. Even looking at one would drop its lock. */
    private static final Set<String> OWN_DRAFTS = ConcurrentHashMap.newKeySet();

    /** Each folder is cleared once, or writing many files into one would list it for each. */
    private static final Set<Path> CLEARED = ConcurrentHashMap.newKeySet();

    private AtomicFiles() {}

    public static void writeString(Path file, String text) throws IOException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    public static <E extends Exception> void write(Path file, Content<E> content) throws IOException, E {
        Path target = Files.exists(file) ? replaceable(file) : file;
        String name = ".gomoku-" + UUID.randomUUID() + ".tmp";
        Path draft = target.resolveSibling(name);
        Optional.ofNullable(draft.toAbsolutePath().getParent())
                .filter(CLEARED::add)
                .ifPresent(AtomicFiles::clearDrafts);
        OWN_DRAFTS.add(name);
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            lock(channel);
            copyPermissions(target, draft);
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel)) {
                @Override
                public void close() throws IOException {
                    flush(); // The channel has yet to be forced.
                }
            };
            content.writeTo(out);
            out.flush();
            channel.force(true);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            OWN_DRAFTS.remove(name);
            Files.deleteIfExists(draft);
        }
    }

    /** Deletes the drafts that killed processes have left in a folder, and returns whether it now has none. */
    public static boolean clearDrafts(Path folder) {
        boolean isClear = true;
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFTS)) {
            for (Path draft : drafts) {
                isClear &= !OWN_DRAFTS.contains(String.valueOf(draft.getFileName())) && deleteIfAbandoned(draft);
            }
        } catch (IOException | DirectoryIteratorException e) {
            // Tidying must not stop a save, and what cannot be listed cannot be tidied later either.
        }
        return isClear;
    }

    private static synchronized boolean deleteIfAbandoned(Path draft) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            // An empty one may be new, and about to be locked.
            boolean wasLocked = channel.size() > 0
                    || Files.getLastModifiedTime(draft)
                            .toInstant()
                            .plus(TIME_TO_LOCK)
                            .isBefore(Instant.now());
            return wasLocked && lock(channel) && Files.deleteIfExists(draft);
        }
    }

    private static boolean lock(FileChannel channel) {
        try {
            // Past the content, because on Windows a lock bars reading.
            return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (IOException noLocksOnThisDrive) {
            return false;
        }
    }

    private static Path replaceable(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, tr("that name belongs to a folder or a device"));
        }
        if (!Files.isWritable(file)) {
            throw new FileSystemException(file.toString(), null, tr("the file is read-only"));
        }
        return file.toRealPath();
    }

    private static void copyPermissions(Path old, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null && Files.exists(old)) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(old);
            // A FAT drive gives every file the same permissions, and refuses to set any.
            if (!permissions.equals(view.readAttributes().permissions())) {
                view.setPermissions(permissions);
            }
        }
    }
}
