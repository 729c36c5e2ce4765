package gomoku.records.tree;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Points as files count them: from 0 at the top left. The values for a point are made once, so that a million moves
 * share a few hundred.
 */
public record Grid(int size) {
    private static final List<Point> POINTS = IntStream.range(0, Board.MAX_SIZE * Board.MAX_SIZE)
            .mapToObj(index -> new Point(index % Board.MAX_SIZE, index / Board.MAX_SIZE))
            .toList();
    private static final List<Action> PLACEMENTS =
            POINTS.stream().map(Action::place).toList();
    private static final List<Node> BLACK_MOVES = movesOf(Colour.BLACK);
    private static final List<Node> WHITE_MOVES = movesOf(Colour.WHITE);

    public boolean contains(int x, int y) {
        return x >= 0 && x < size && y >= 0 && y < size;
    }

    public boolean contains(Point point) {
        return contains(point.column(), point.row());
    }

    /** The point, which may be off the board. */
    public Point point(int x, int y) {
        int row = size - 1 - y;
        return contains(x, y) ? POINTS.get(row * Board.MAX_SIZE + x) : new Point(x, row);
    }

    public Action place(Point point) {
        return contains(point) ? PLACEMENTS.get(index(point)) : Action.place(point);
    }

    /** A node with nothing but that move. */
    public Node node(Action move, Colour colour) {
        if (move.kind() != Action.Kind.PLACE || !contains(move.point().orElseThrow())) {
            return Node.of(move, colour);
        }
        return (colour == Colour.BLACK ? BLACK_MOVES : WHITE_MOVES)
                .get(index(move.point().orElseThrow()));
    }

    public int x(Point point) {
        return point.column();
    }

    public int y(Point point) {
        return size - 1 - point.row();
    }

    private static int index(Point point) {
        return point.row() * Board.MAX_SIZE + point.column();
    }

    private static List<Node> movesOf(Colour colour) {
        return PLACEMENTS.stream().map(move -> Node.of(move, colour)).toList();
    }
}
