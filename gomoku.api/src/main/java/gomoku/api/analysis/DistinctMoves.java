package gomoku.api.analysis;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionHasher;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.RuleSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Counts moves that lead to the same position, however it is turned, as one. */
public final class DistinctMoves {
    private DistinctMoves() {}

    /** The first of each group of such vacant points; all of them, under a rule set that has no position keys. */
    public static List<Point> of(RuleSet rules, Position position, List<Point> points) {
        if (FoulRules.of(rules).isEmpty()) {
            return points;
        }
        PositionHasher hasher = new PositionHasher(rules.id(), position.board());
        Set<Long> seen = new HashSet<>();
        List<Point> distinct = new ArrayList<>();
        for (Point point : points) {
            hasher.toggle(point, position.toMove());
            if (seen.add(hasher.hash(position.toMove().other()))) {
                distinct.add(point);
            }
            hasher.toggle(point, position.toMove());
        }
        return List.copyOf(distinct);
    }
}
