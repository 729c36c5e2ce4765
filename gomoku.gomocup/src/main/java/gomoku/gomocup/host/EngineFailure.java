package gomoku.gomocup.host;

import gomoku.api.text.Language;
import gomoku.api.text.Text;

/** What an engine did wrong, in words that follow "Rapfi failed: ". */
@SuppressWarnings("OverrideThrowableToString") // Throwable's would use the localized message.
final class EngineFailure extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Text cause;

    EngineFailure(Text cause) {
        super(cause.in(Language.ENGLISH));
        this.cause = cause;
    }

    Text text() {
        return cause;
    }

    @Override
    public String getLocalizedMessage() {
        return cause.toString();
    }

    /** For the log, which is in English. */
    @Override
    public String toString() {
        return getClass().getName() + ": " + getMessage();
    }
}
