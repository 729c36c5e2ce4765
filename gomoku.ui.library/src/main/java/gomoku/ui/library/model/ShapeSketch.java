package gomoku.ui.library.model;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.library.StoneShape;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A shape as it is being drawn, on a small square of points. */
public final class ShapeSketch {
    public static final int SIDE = 9;

    /** How far from the last move the stones of a position are taken. */
    private static final int REACH = 2;

    /** What a point must hold, in the order through which clicks go. */
    public enum Content {
        ANYTHING,
        BLACK,
        WHITE,
        VACANT
    }

    private final Map<Point, Content> points = new HashMap<>();

    public Content at(Point point) {
        return points.getOrDefault(point, Content.ANYTHING);
    }

    public void set(Point point, Content content) {
        points.put(point, content);
    }

    public void cycle(Point point) {
        set(
                point,
                switch (at(point)) {
                    case ANYTHING -> Content.BLACK;
                    case BLACK -> Content.WHITE;
                    case WHITE -> Content.VACANT;
                    case VACANT -> Content.ANYTHING;
                });
    }

    public void clear() {
        points.clear();
    }

    /** Takes the stones around the last move. */
    public void copy(Position position) {
        Board board = position.board();
        Point middle = position.lastMove().flatMap(Move::point).orElse(board.centre());
        clear();
        for (Colour colour : Colour.values()) {
            board.stones(colour).stream()
                    .filter(stone -> stone.distanceTo(middle) <= REACH)
                    .forEach(stone -> set(
                            stone.plus(SIDE / 2 - middle.column(), SIDE / 2 - middle.row()),
                            colour == Colour.BLACK ? Content.BLACK : Content.WHITE));
        }
    }

    /** Empty while it has no stone. */
    public Optional<StoneShape> shape() {
        return points.containsValue(Content.BLACK) || points.containsValue(Content.WHITE)
                ? Optional.of(new StoneShape(with(Content.BLACK), with(Content.WHITE), with(Content.VACANT)))
                : Optional.empty();
    }

    private Set<Point> with(Content content) {
        return points.keySet().stream().filter(point -> at(point) == content).collect(Collectors.toSet());
    }
}
