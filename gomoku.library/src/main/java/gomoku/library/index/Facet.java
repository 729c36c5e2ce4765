package gomoku.library.index;

import java.util.Locale;

/** A fact by which games are filtered and sorted. Each is a column of the table of games, and one number a game. */
public enum Facet {
    BLACK,
    WHITE,
    EVENT,
    DATE,
    RULE,
    SIZE,
    OPENING,
    PROTOCOL,
    RESULT,
    /** The only one whose number is the fact itself, and not the id of a term. */
    MOVES;

    public String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The kind of term that it has. */
    public String kind() {
        return this == BLACK || this == WHITE ? "player" : column();
    }
}
