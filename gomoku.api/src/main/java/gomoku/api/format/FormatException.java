package gomoku.api.format;

/** Why a format cannot read or write. The message is a sentence with the place and the cause, without the file's name. */
public final class FormatException extends Exception {
    private static final long serialVersionUID = 1;

    /** The message is shown to the user, after the file's name. */
    public FormatException(String message) {
        super(message);
    }
}
