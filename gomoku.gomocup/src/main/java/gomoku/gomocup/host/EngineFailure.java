package gomoku.gomocup.host;

import gomoku.api.text.Language;
import gomoku.api.text.Text;

/** What an engine did wrong, in words that follow "Rapfi failed: ". */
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
}
