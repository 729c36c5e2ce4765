package gomoku.arena.store;

import static gomoku.api.text.Text.tr;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts a failure of the file system into a user's words. */
public final class FileErrors {
    private FileErrors() {}

    /** A phrase with no full stop. */
    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return tr("there is no such file");
        }
        if (failure instanceof AccessDeniedException) {
            return tr("permission was denied");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return tr("a file of that name is in the way");
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, tr("the file system refused"));
    }
}
