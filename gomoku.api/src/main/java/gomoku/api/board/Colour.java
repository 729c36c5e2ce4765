package gomoku.api.board;

/** The colour of a stone. */
public enum Colour {
    /** Moves first from the empty board. */
    BLACK,
    /** Moves second. */
    WHITE;

    /** The opposing colour. */
    public Colour other() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** "Black" or "White". */
    public String title() {
        return this == BLACK ? "Black" : "White";
    }

    /** "black" or "white", as files and JSON spell it. */
    public String id() {
        return this == BLACK ? "black" : "white";
    }
}
