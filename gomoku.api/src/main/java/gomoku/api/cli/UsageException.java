package gomoku.api.cli;

import gomoku.api.Ruling;

/** A wrong call. The runtime prints the message and exits with {@link Command#WRONG_CALL}. */
public final class UsageException extends Exception {
    private static final long serialVersionUID = 1;

    /** The message is a sentence that names the wrong word and what would be right. */
    public UsageException(String message) {
        super(message);
    }

    /** The ruling's value; its refusal becomes the exception. */
    public static <T> T unlessAccepted(Ruling<T> ruling) throws UsageException {
        if (ruling.isRefused()) {
            throw new UsageException(ruling.refusal());
        }
        return ruling.value();
    }
}
