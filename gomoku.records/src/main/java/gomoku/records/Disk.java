package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FormatException;
import gomoku.records.tree.Limits;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;

/** Reads and replaces whole files, and puts what goes wrong into words. */
final class Disk {
    /** Writes a file's new content. */
    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws FormatException, IOException;
    }

    private Disk() {}

    static byte[] read(Path file) throws FormatException {
        if (Files.isDirectory(file)) {
            throw new FormatException(tr("This is a folder, not a file."));
        }
        try (InputStream in = Files.newInputStream(file)) {
            Limits.checkBytes(Files.size(file));
            // A pipe has no size to check beforehand.
            byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : in.readNBytes(Limits.BYTES + 1);
            Limits.checkBytes(bytes.length);
            return bytes;
        } catch (NoSuchFileException e) {
            throw new FormatException(tr("There is no such file."));
        } catch (IOException e) {
            throw new FormatException(tr("It cannot be read: {0}.", cause(e)));
        }
    }

    /** The content goes to a new file beside the old one, which it replaces only when it is safely on the disk. */
    static void replace(Path file, Content content) throws FormatException {
        try {
            Path target = writable(file);
            Path fresh = target.resolveSibling(".gomoku-" + UUID.randomUUID() + ".tmp");
            try {
                write(fresh, target, content);
                Files.move(fresh, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(fresh);
            }
        } catch (NoSuchFileException e) {
            throw new FormatException(tr("It cannot be saved: its folder does not exist."));
        } catch (IOException e) {
            throw new FormatException(tr("It cannot be saved: {0}.", cause(e)));
        }
    }

    /** The file itself, so that a link to it stays a link. */
    private static Path writable(Path file) throws FormatException, IOException {
        if (!Files.exists(file)) {
            return file;
        }
        if (!Files.isRegularFile(file)) {
            throw new FormatException(tr("It cannot be saved: that name belongs to a folder or a device."));
        }
        if (!Files.isWritable(file)) {
            throw new FormatException(tr("It cannot be saved: the file is read-only."));
        }
        return file.toRealPath();
    }

    private static void write(Path fresh, Path old, Content content) throws FormatException, IOException {
        try (FileChannel channel = FileChannel.open(fresh, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            copyPermissions(old, fresh);
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel)) {
                @Override
                public void close() throws IOException {
                    // A format may close its stream, but the channel has yet to be forced.
                    flush();
                }
            };
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }

    private static void copyPermissions(Path old, Path fresh) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(fresh, PosixFileAttributeView.class);
        if (view != null && Files.exists(old)) {
            var permissions = Files.getPosixFilePermissions(old);
            // A FAT drive gives every file the same permissions, and refuses to set any.
            if (!permissions.equals(view.readAttributes().permissions())) {
                view.setPermissions(permissions);
            }
        }
    }

    private static String cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return tr("permission is denied");
        }
        if (failure instanceof ClosedByInterruptException) {
            return tr("it was cancelled");
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, tr("the system gave no reason"));
    }
}
