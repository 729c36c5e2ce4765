package gomoku.api.ai;

import gomoku.api.text.Language;
import gomoku.api.text.Text;

/** Thrown by a player that cannot take on a position, through no fault of its own. It may be asked about others. */
public final class UnsupportedPositionException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Text reason;

    /** The reason is one or more sentences for the user. */
    public UnsupportedPositionException(Text reason) {
        super(reason.in(Language.ENGLISH));
        this.reason = reason;
    }

    @Override
    public String getLocalizedMessage() {
        return reason.toString();
    }
}
