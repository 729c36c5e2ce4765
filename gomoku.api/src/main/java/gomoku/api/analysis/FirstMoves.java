package gomoku.api.analysis;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The first moves that a user leaves to an analysis.
 *
 * @param only none means all
 * @param excluded these take their mirror images with them, unless {@code only} names points
 */
public record FirstMoves(Set<Point> only, Set<Point> excluded) {
    /** No restriction. */
    public static final FirstMoves ALL = new FirstMoves(Set.of(), Set.of());

    /** Copies the sets. */
    public FirstMoves {
        only = Set.copyOf(only);
        excluded = Set.copyOf(excluded);
    }

    /** The points to search among, as a budget takes them: none means all. */
    public Ruling<List<Point>> in(Referee referee, Position position) {
        if (equals(ALL)) {
            return Ruling.accepted(List.of());
        }
        Board board = position.board();
        for (Point point : Stream.concat(only.stream(), excluded.stream()).toList()) {
            if (!board.contains(point)) {
                return Ruling.refused(tr("{0} is off the board.", point));
            }
        }
        Set<Point> out = only.isEmpty() ? DistinctMoves.withImages(referee.rules(), position, excluded) : excluded;
        Set<Point> fouls = referee.forbidden(GameState.of(position)).keySet();
        List<Point> left = board.vacantPoints().stream()
                .filter(point -> (only.isEmpty() || only.contains(point)) && !out.contains(point))
                .filter(point -> !fouls.contains(point))
                .toList();
        return left.isEmpty()
                ? Ruling.refused(tr("No point is left to analyse: all are taken, forbidden or excluded."))
                : Ruling.accepted(left);
    }
}
