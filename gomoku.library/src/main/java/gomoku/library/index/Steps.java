package gomoku.library.index;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A game as played, in two bytes a step: all that the indexes and the search for a shape need. A step has a cell in its
 * low ten bits, then a bit for the colour, and then its kind.
 */
public record Steps(
        @SuppressWarnings("ArrayRecordComponent") byte[] bytes) {
    /** A stone is played, or the turn is passed. */
    static final int MOVE = 0;
    /** A set-up begins: the board is emptied, and the stones that follow are put on it. */
    static final int CLEAR = 1;
    /** A stone of a set-up. */
    static final int PUT = 2;
    /** The set-up is complete, or a record has one colour move twice, and the step's colour is to move. */
    static final int TURN = 3;

    /** Comes first in a game whose rule set's state is more than its stones. Its moves do not tell its positions. */
    private static final int OPAQUE = 4;

    static final int PASS = Board.MAX_SIZE * Board.MAX_SIZE;

    private static final int CELL_BITS = 10;

    public static Steps of(GameRecord game) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Position position = Position.empty(game.size());
        for (Node node : game.line()) {
            Position before = position;
            Optional<Position> setUp = node.setUp()
                    .map(stones -> stones.applyTo(before))
                    .filter(Ruling::isAccepted)
                    .map(Ruling::value);
            if (setUp.isPresent()) {
                position = setUp.get();
                write(out, CLEAR, Colour.BLACK, 0);
                for (Colour colour : Colour.values()) {
                    position.board().stones(colour).forEach(stone -> write(out, PUT, colour, cellOf(stone)));
                }
                write(out, TURN, position.toMove(), 0);
            }
            Optional<Action> move = node.action().filter(Action::isMove);
            if (move.isPresent()) {
                Colour colour = node.colour().orElse(position.toMove());
                if (colour != position.toMove()) {
                    write(out, TURN, colour, 0);
                }
                Optional<Point> point = move.get().point();
                write(out, MOVE, colour, point.map(Steps::cellOf).orElse(PASS));
                Board board = position.board();
                position = Position.of(point.map(at -> board.with(at, colour)).orElse(board), colour.other());
            }
        }
        return new Steps(out.toByteArray());
    }

    /** The same moves, in which no position or shape is found. */
    public Steps opaque() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        write(out, OPAQUE, Colour.BLACK, 0);
        out.writeBytes(bytes);
        return new Steps(out.toByteArray());
    }

    boolean isOpaque() {
        return count() > 0 && kind(0) == OPAQUE;
    }

    public List<Move> moves() {
        return IntStream.range(0, count())
                .filter(i -> kind(i) == MOVE)
                .mapToObj(i -> cell(i) == PASS ? Move.pass(colour(i)) : Move.at(colour(i), pointOf(cell(i))))
                .toList();
    }

    private static void write(ByteArrayOutputStream out, int kind, Colour colour, int cell) {
        int step = (2 * kind + (colour == Colour.BLACK ? 0 : 1)) << CELL_BITS | cell;
        out.write(step);
        out.write(step >> Byte.SIZE);
    }

    static int cellOf(Point point) {
        return point.column() * Board.MAX_SIZE + point.row();
    }

    static Point pointOf(int cell) {
        return new Point(cell / Board.MAX_SIZE, cell % Board.MAX_SIZE);
    }

    int count() {
        return bytes.length / 2;
    }

    int kind(int index) {
        return step(index) >> (CELL_BITS + 1);
    }

    Colour colour(int index) {
        return (step(index) >> CELL_BITS & 1) == 0 ? Colour.BLACK : Colour.WHITE;
    }

    int cell(int index) {
        return step(index) & ((1 << CELL_BITS) - 1);
    }

    private int step(int index) {
        return Byte.toUnsignedInt(bytes[2 * index]) | Byte.toUnsignedInt(bytes[2 * index + 1]) << Byte.SIZE;
    }
}
