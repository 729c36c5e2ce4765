package gomoku.api.analysis;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.board.ShapeSymmetry;
import gomoku.api.board.Symmetry;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.RuleSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Counts symmetrical moves as one. Under a rule set that has no position keys, all moves differ. */
public final class DistinctMoves {
    private DistinctMoves() {}

    /** Of moves that lead to the same position, however it is turned, the first. */
    public static List<Point> of(RuleSet rules, Position position, List<Point> points) {
        return firstOfEach(points, ofBoard(rules, position));
    }

    /** The points, and all that lead to the same positions. */
    public static Set<Point> withImages(RuleSet rules, Position position, Collection<Point> points) {
        return ofBoard(rules, position).stream()
                .flatMap(symmetry -> points.stream().map(symmetry))
                .collect(Collectors.toSet());
    }

    /**
     * Like {@link #of}, for moves in order of merit. Of renju's fifth moves it also drops those that make the same shape
     * as a better one elsewhere on the board, since only one of them may be offered.
     */
    public static List<Point> ranked(RuleSet rules, Position position, List<Point> points) {
        return firstOfEach(points, ofRanking(rules, position));
    }

    /** How many lines a search among the moves of {@link #of} must find, for {@link #ranked} to keep so many. */
    public static int linesToSearch(RuleSet rules, Position position, int wanted) {
        int twins = ofRanking(rules, position).size() / ofBoard(rules, position).size();
        return (wanted - 1) * twins + 1;
    }

    private static List<Point> firstOfEach(List<Point> points, List<UnaryOperator<Point>> symmetries) {
        Set<Point> seen = new HashSet<>();
        List<Point> distinct = new ArrayList<>();
        for (Point point : points) {
            if (!seen.contains(point)) {
                distinct.add(point);
                symmetries.forEach(symmetry -> seen.add(symmetry.apply(point)));
            }
        }
        return List.copyOf(distinct);
    }

    private static List<UnaryOperator<Point>> ofBoard(RuleSet rules, Position position) {
        List<Symmetry> own = FoulRules.of(rules).isEmpty()
                ? List.of(Symmetry.IDENTITY)
                : PositionKey.of(rules.id(), position).ownSymmetries();
        int size = position.board().size();
        return own.stream()
                .<UnaryOperator<Point>>map(symmetry -> point -> symmetry.apply(point, size))
                .toList();
    }

    private static List<UnaryOperator<Point>> ofRanking(RuleSet rules, Position position) {
        Board board = position.board();
        boolean isFifth = position.toMove() == Colour.BLACK
                && board.stoneCount() == 4
                && board.stones(Colour.BLACK).size() == 2
                && rules.description()
                        .filter(lines -> lines.doublesAreFouls(Colour.BLACK))
                        .isPresent();
        return isFifth
                ? ShapeSymmetry.of(board).stream()
                        .<UnaryOperator<Point>>map(symmetry -> symmetry::apply)
                        .toList()
                : ofBoard(rules, position);
    }
}
