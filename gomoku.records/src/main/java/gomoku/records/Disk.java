package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FormatException;
import gomoku.records.tree.Limits;
import gomoku.support.AtomicFiles;
import gomoku.support.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and replaces whole files, and puts what goes wrong into words. */
final class Disk {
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
            throw new FormatException(tr("It cannot be read: {0}.", FileErrors.cause(e)));
        }
    }

    static void replace(Path file, AtomicFiles.Content<FormatException> content) throws FormatException {
        try {
            AtomicFiles.write(file, content);
        } catch (NoSuchFileException e) {
            throw new FormatException(tr("It cannot be saved: its folder does not exist."));
        } catch (IOException e) {
            throw new FormatException(tr("It cannot be saved: {0}.", FileErrors.cause(e)));
        }
    }
}
