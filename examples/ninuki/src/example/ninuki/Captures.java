package example.ninuki;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.LineRules;
import java.util.ArrayList;
import java.util.List;

/** A new stone captures exactly two opposing stones that lie between it and another of its own. */
final class Captures {
    private Captures() {}

    /** The stones that a move on the point takes. */
    static List<Point> at(Board board, Point point, Colour colour) {
        List<Point> taken = new ArrayList<>();
        for (Point step : LineRules.DIRECTIONS) {
            for (int sign = -1; sign <= 1; sign += 2) {
                Point near = point.plus(sign * step.column(), sign * step.row());
                Point far = near.plus(sign * step.column(), sign * step.row());
                Point beyond = far.plus(sign * step.column(), sign * step.row());
                if (board.holds(near, colour.other())
                        && board.holds(far, colour.other())
                        && board.holds(beyond, colour)) {
                    taken.add(near);
                    taken.add(far);
                }
            }
        }
        return taken;
    }

    /** The board with the new stone, and without those that it takes. */
    static Board after(Board board, Point point, Colour colour) {
        Board next = board.with(point, colour);
        for (Point taken : at(board, point, colour)) {
            next = next.without(taken);
        }
        return next;
    }

    /** A rule set keeps no state, so the count comes from the history: the stones that were placed and are gone. */
    static int pairsTakenBy(Colour colour, Position position) {
        Colour victim = colour.other();
        long played = position.moves().stream()
                .filter(move -> move.colour() == victim && !move.isPass())
                .count();
        int atStart = position.start().board().stones(victim).size();
        return (int) (atStart + played - position.board().stones(victim).size()) / 2;
    }
}
