package gomoku.library.results;

import java.io.IOException;

/** Ends an import, and undoes it. The message is a sentence for the user. */
final class ImportRefusedException extends IOException {
    private static final long serialVersionUID = 1;

    ImportRefusedException(String reason) {
        super(reason);
    }
}
