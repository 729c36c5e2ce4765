package gomoku.records.movelist;

import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import java.util.Optional;

/**
 * One word of a move list.
 *
 * @param text as it was written, for messages; plain unless the token is a link
 * @param action of a MOVE or an ASIDE
 * @param number of a NUMBER or a LINE
 */
record Token(Kind kind, String text, Optional<Action> action, int number) {
    enum Kind {
        /** A stone, a pass or an opening decision. */
        MOVE,
        /** The same in brackets, which may be a variation. */
        ASIDE,
        NUMBER,
        /** "Black" or "W" before a move. */
        COLOUR,
        RESULT,
        /** One dash between spaces: a separator, or somebody's pass. */
        DASH,
        /** A line without moves. */
        TEXT,
        /** The words before the moves in a sentence. */
        PREFACE,
        /** The rest of a line, from the first word after its moves that is not understood. */
        UNKNOWN,
        /** A link or a set-up, which is a game by itself. */
        POSITION,
        /** The start of a line. */
        LINE
    }

    static Token of(Kind kind, String text) {
        return new Token(kind, text, Optional.empty(), 0);
    }

    static Token of(Kind kind, int number) {
        return new Token(kind, kind == Kind.LINE ? "" : String.valueOf(number), Optional.empty(), number);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    Optional<Point> point() {
        return action.flatMap(Action::point);
    }

    /** Whether this number can stand before the move after so many: numbers count moves, or pairs of them. */
    boolean numbersMoveAfter(int moves) {
        return number == moves + 1 || number == moves / 2 + 1;
    }
}
