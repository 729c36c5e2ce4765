package gomoku.gomocup.brain;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.gomocup.protocol.Coordinates;
import gomoku.gomocup.protocol.ProtocolLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The board as a manager describes it. The protocol never names a colour: each stone is the engine's own or the
 * opponent's, and who is Black has to be worked out.
 */
record ProtocolBoard(int size, List<Stone> stones, boolean ownTurn) {
    /** A stone, or a pass if there is no point. */
    record Stone(Optional<Point> point, boolean own) {}

    static ProtocolBoard none(int size) {
        return new ProtocolBoard(size, List.of(), true);
    }

    Coordinates coordinates() {
        return new Coordinates(size);
    }

    /** Adds the stone at {@code x,y}, and passes the turn to the other side. */
    ProtocolBoard with(String text, boolean own) throws CommandException {
        if (text.equals(Coordinates.PASS) && stones.size() < 2 * size * size) {
            return with(new Stone(Optional.empty(), own));
        }
        Point point = parse(text);
        if (indexOf(point) >= 0) {
            throw new CommandException(text + " is already occupied.");
        }
        return with(new Stone(Optional.of(point), own));
    }

    /** Takes back the stone at {@code x,y}, and returns the turn to its owner. */
    ProtocolBoard without(String text) throws CommandException {
        int index = text.equals(Coordinates.PASS)
                ? stones.stream().map(Stone::point).toList().lastIndexOf(Optional.<Point>empty())
                : indexOf(parse(text));
        if (index < 0) {
            throw new CommandException("There is no stone at " + text + ".");
        }
        List<Stone> rest = new ArrayList<>(stones);
        boolean own = rest.remove(index).own();
        return new ProtocolBoard(size, List.copyOf(rest), own);
    }

    ProtocolBoard withOwnTurn() {
        return new ProtocolBoard(size, stones, true);
    }

    /** The same position, with the engine taking over the side that is to move. */
    ProtocolBoard fromSideToMove() {
        return ownTurn
                ? this
                : new ProtocolBoard(
                        size,
                        stones.stream()
                                .map(stone -> new Stone(stone.point(), !stone.own()))
                                .toList(),
                        true);
    }

    /** Whether the sides took turns, as in a game and unlike most set-ups. */
    boolean alternate() {
        return IntStream.range(1, stones.size())
                .allMatch(i -> stones.get(i).own() != stones.get(i - 1).own());
    }

    Position position() {
        Colour toMove = colourToMove();
        Position position = Position.empty(size);
        for (Stone stone : stones) {
            position = position.after(new Move(stone.own() == ownTurn ? toMove : toMove.other(), stone.point()));
        }
        return alternate() ? position.withToMove(toMove) : Position.of(position.board(), toMove);
    }

    /** The numbers of stones tell the colours if a game can lead to them. Otherwise the first stone is Black's. */
    private Colour colourToMove() {
        long movers = stones.stream().filter(stone -> stone.own() == ownTurn).count();
        long behind = stones.size() - 2 * movers;
        boolean black = behind == 0 || (behind != 1 && stones.get(0).own() == ownTurn);
        return black ? Colour.BLACK : Colour.WHITE;
    }

    private ProtocolBoard with(Stone stone) {
        return new ProtocolBoard(
                size, Stream.concat(stones.stream(), Stream.of(stone)).toList(), !stone.own());
    }

    private int indexOf(Point point) {
        return stones.stream().map(Stone::point).toList().indexOf(Optional.of(point));
    }

    private Point parse(String text) throws CommandException {
        Point point = coordinates()
                .parse(text)
                .orElseThrow(
                        () -> new CommandException("Expected x,y but got \"" + ProtocolLine.excerpt(text) + "\"."));
        if (!Board.empty(size).contains(point)) {
            throw new CommandException(text + " is off the " + size + "x" + size + " board.");
        }
        return point;
    }
}
