package gomoku.records.sgf;

import static gomoku.api.text.Text.tr;

import gomoku.records.text.Words;

/** Something in a game's text that makes no sense. The message is the cause; whoever catches it knows the place. */
final class SgfException extends Exception {
    private static final long serialVersionUID = 1;

    SgfException(String cause) {
        super(cause, null, false, false);
    }

    String reason() {
        return String.valueOf(getMessage());
    }

    static SgfException value(String name, String value, String expected) {
        return new SgfException(tr("{0} has the value {1}, which is not {2}.", name, Words.quote(value), expected));
    }
}
