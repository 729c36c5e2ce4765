package gomoku.api.library;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Symmetry;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stones and vacant points as they lie to each other, anywhere on a board and however it is turned. The points that it
 * does not name may hold anything.
 */
public record StoneShape(Set<Point> black, Set<Point> white, Set<Point> vacant) {
    /**
     * Copies the sets.
     *
     * @throws IllegalArgumentException if there is no stone, or a point is in two of them
     */
    public StoneShape {
        black = Set.copyOf(black);
        white = Set.copyOf(white);
        vacant = Set.copyOf(vacant);
        Set<Point> all = new HashSet<>(black);
        all.addAll(white);
        all.addAll(vacant);
        if (all.size() == vacant.size() || all.size() < black.size() + white.size() + vacant.size()) {
            throw new IllegalArgumentException("A shape needs a stone, and names each point once");
        }
    }

    /** The points of its stones of that colour. */
    public Set<Point> stones(Colour colour) {
        return colour == Colour.BLACK ? black : white;
    }

    /** The different ways in which it can be turned, each with its first stone on (0, 0). */
    public List<StoneShape> orientations() {
        return Symmetry.ALL.stream()
                .map(symmetry -> moved(point -> symmetry.apply(point, 1)))
                .map(turned -> {
                    Point first = Collections.min(turned.stones(turned.firstColour()));
                    return turned.moved(point -> point.plus(-first.column(), -first.row()));
                })
                .distinct()
                .toList();
    }

    /** The shape as it lies on that board, if it is there. */
    public Optional<StoneShape> findOn(Board board) {
        List<Point> anchors = board.stones(firstColour());
        return orientations().stream()
                .flatMap(turned -> anchors.stream()
                        .map(anchor -> turned.moved(point -> point.plus(anchor.column(), anchor.row()))))
                .filter(placed -> placed.vacant.stream().allMatch(board::isVacant)
                        && Stream.of(Colour.values())
                                .allMatch(colour ->
                                        placed.stones(colour).stream().allMatch(point -> board.holds(point, colour))))
                .findFirst();
    }

    private Colour firstColour() {
        return black.isEmpty() ? Colour.WHITE : Colour.BLACK;
    }

    private StoneShape moved(UnaryOperator<Point> move) {
        return new StoneShape(moved(black, move), moved(white, move), moved(vacant, move));
    }

    private static Set<Point> moved(Set<Point> points, UnaryOperator<Point> move) {
        return points.stream().map(move).collect(Collectors.toSet());
    }
}
