package gomoku.ui.console;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.rules.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A board in text, two characters to a point, with row 1 at the bottom. */
final class TextBoard {
    // Numbers of the 256-colour palette.
    private static final int WOOD = 179;
    private static final int LIGHT_WOOD = 223;
    private static final int GRAIN = 94;
    private static final int RED = 124;
    private static final int GREEN = 71;

    private enum Sign {
        BLACK('X', '●', 16),
        WHITE('O', '●', 231),
        FORBIDDEN('!', '!', RED),
        OFFERED('?', '?', 16),
        ALLOWED('*', '·', GRAIN),
        STAR('+', '+', GRAIN),
        VACANT('.', '·', GRAIN);

        final char plain;
        final char coloured;
        final int ink;

        Sign(char plain, char coloured, int ink) {
            this.plain = plain;
            this.coloured = coloured;
            this.ink = ink;
        }
    }

    private final GameState state;
    private final Board board;
    private final Set<Point> forbidden;
    private final Set<Point> area;
    private final Optional<Point> lastMove;
    private final List<Point> decisive;

    /** @param area the points to which an opening protocol confines the next stone; none if it does not */
    TextBoard(GameState state, Set<Point> forbidden, Set<Point> area) {
        this.state = state;
        this.board = state.board();
        this.forbidden = forbidden;
        this.area = area;
        lastMove = state.position().lastMove().flatMap(Move::point);
        decisive = state.position().outcome().map(Outcome::points).orElse(List.of());
    }

    /** In ASCII: X is Black and O is White, and the last move stands in brackets. */
    List<String> plain() {
        return lines(false);
    }

    /** With ANSI colours: stones on wood, the allowed area lighter and the winning line green. */
    List<String> coloured() {
        return lines(true);
    }

    private List<String> lines(boolean inColour) {
        String letters = IntStream.range(0, board.size())
                .mapToObj(column -> String.valueOf((char) ('a' + column)))
                .collect(Collectors.joining(" ", "    ", ""));
        List<String> lines = new ArrayList<>(List.of(letters));
        for (int row = board.size() - 1; row >= 0; row--) {
            StringBuilder line = new StringBuilder((row < 9 ? " " : "") + (row + 1) + " ");
            for (int column = 0; column <= board.size(); column++) {
                Point point = new Point(column, row);
                line.append(inColour ? style(RED, WOOD) : "").append(gapBefore(point));
                if (board.contains(point)) {
                    Sign sign = signAt(point);
                    line.append(inColour ? style(sign.ink, ground(point)) + sign.coloured : sign.plain);
                }
            }
            lines.add(line + (inColour ? "\033[0m " : " ") + (row + 1));
        }
        lines.add(letters);
        return lines;
    }

    private char gapBefore(Point point) {
        if (lastMove.equals(Optional.of(point))) {
            return '(';
        }
        return lastMove.equals(Optional.of(point.plus(-1, 0))) ? ')' : ' ';
    }

    private Sign signAt(Point point) {
        if (!board.isVacant(point)) {
            return board.holds(point, Colour.BLACK) ? Sign.BLACK : Sign.WHITE;
        }
        if (state.offers().contains(point)) {
            return Sign.OFFERED;
        }
        if (forbidden.contains(point)) {
            return Sign.FORBIDDEN;
        }
        if (area.contains(point)) {
            return Sign.ALLOWED;
        }
        return board.starPoints().contains(point) ? Sign.STAR : Sign.VACANT;
    }

    private int ground(Point point) {
        if (decisive.contains(point)) {
            return GREEN;
        }
        return area.contains(point) || state.offers().contains(point) ? LIGHT_WOOD : WOOD;
    }

    private static String style(int ink, int ground) {
        return "\033[38;5;" + ink + ";48;5;" + ground + "m";
    }
}
