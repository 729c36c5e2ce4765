package gomoku.arena.openings;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.List;

/** A rough verdict for when no AI gives one: it compares the windows of five points that each side could still fill. */
final class LineCountEvaluator {
    private static final int WINDOW = 5;
    private static final List<Point> DIRECTIONS =
            List.of(new Point(1, 0), new Point(0, 1), new Point(1, 1), new Point(1, -1));
    /** The move is worth half a free-standing stone, since the other side answers it. */
    private static final double MOVE_WORTH = 10;

    private static final double LEAD_SCALE = 20;

    private LineCountEvaluator() {}

    static double winRate(Position position) {
        Colour mover = position.toMove();
        double lead = MOVE_WORTH + openLines(position.board(), mover) - openLines(position.board(), mover.other());
        return 1 / (1 + Math.exp(-lead / LEAD_SCALE));
    }

    private static int openLines(Board board, Colour colour) {
        int openLines = 0;
        for (Point stone : board.stones(colour)) {
            for (Point step : DIRECTIONS) {
                for (int back = 0; back < WINDOW; back++) {
                    openLines += worth(board, colour, stone.plus(-back * step.column(), -back * step.row()), step);
                }
            }
        }
        return openLines;
    }

    /** The square of the number of own stones in a window; nothing if an opposing stone or the edge cuts it. */
    private static int worth(Board board, Colour colour, Point start, Point step) {
        int own = 0;
        for (int i = 0; i < WINDOW; i++) {
            Point point = start.plus(i * step.column(), i * step.row());
            if (board.holds(point, colour)) {
                own++;
            } else if (!board.isVacant(point)) {
                return 0;
            }
        }
        return own * own;
    }
}
