package gomoku.support;

import gomoku.api.text.Text;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts a failure of the file system into a user's words. For the commonest, the JDK's message is only the path. */
public final class FileErrors {
    private FileErrors() {}

    /** A phrase with no full stop, to follow a colon in a sentence that names the file. */
    public static Text cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Text.of("there is no such file or folder");
        }
        if (failure instanceof AccessDeniedException) {
            return Text.of("permission is denied");
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return Text.of("{0} is not a folder", inTheWay.getFile());
        }
        if (failure instanceof ClosedByInterruptException) {
            return Text.of("it was cancelled");
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? Text.of("the system gave no reason") : Text.verbatim(reason);
    }
}
