package gomoku.support;

import static gomoku.api.text.Text.tr;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.UUID;

/**
 * Writes a file whole or not at all. The content goes to a draft beside the file, and replaces it only when it is safely
 * on the disk. A link stays a link and permissions are kept; a folder, a device or a read-only file is refused.
 */
public final class AtomicFiles {
    /** Writes a file's new content. It may close the stream. */
    @FunctionalInterface
    public interface Content<E extends Exception> {
        void writeTo(OutputStream out) throws IOException, E;
    }

    private AtomicFiles() {}

    public static void writeString(Path file, String text) throws IOException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    public static <E extends Exception> void write(Path file, Content<E> content) throws IOException, E {
        Path target = Files.exists(file) ? replaceable(file) : file;
        Path draft = target.resolveSibling(".gomoku-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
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
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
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
