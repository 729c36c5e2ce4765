package gomoku.api.board;

import gomoku.api.text.Text;

/** The colour of a stone. */
public enum Colour {
    /** Moves first from the empty board. */
    BLACK,
    /** Moves second. */
    WHITE;

    private static final Text BLACK_TITLE = Text.of("Black");
    private static final Text WHITE_TITLE = Text.of("White");

    /** The opposing colour. */
    public Colour other() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** "Black" or "White", in the user's language. */
    public String title() {
        return titleText().toString();
    }

    /** The {@link #title()}, for a sentence that is kept. */
    public Text titleText() {
        return this == BLACK ? BLACK_TITLE : WHITE_TITLE;
    }

    /** "black" or "white", as files and JSON spell it. */
    public String id() {
        return this == BLACK ? "black" : "white";
    }
}
