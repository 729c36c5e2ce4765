package gomoku.gomocup.brain;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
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

    /** Reads entries of the form {@code x,y,field}. */
    static ProtocolBoard owned(List<String> entries, int size) throws CommandException {
        ProtocolBoard board = none(size);
        for (String entry : entries) {
            int comma = entry.lastIndexOf(',');
            String field = comma > entry.indexOf(',') ? entry.substring(comma + 1) : "";
            if (!field.equals("1") && !field.equals("2")) {
                throw new CommandException("Expected x,y,1 or x,y,2 but got \"" + entry + "\".");
            }
            board = board.with(entry.substring(0, comma), field.equals("1"));
        }
        return board;
    }

    /** Reads entries of the form {@code x,y} as alternate moves, the first being the engine's own. */
    static ProtocolBoard alternating(List<String> entries, int size) throws CommandException {
        ProtocolBoard board = none(size);
        for (String entry : entries) {
            board = board.with(entry.replaceFirst("^([^,]*,[^,]*),[12]$", "$1"), board.ownTurn());
        }
        return board;
    }

    /** The moves of a game, Black's being the engine's own. */
    static ProtocolBoard of(Position position) {
        ProtocolBoard board = none(position.board().size());
        for (Move move : position.moves()) {
            board = board.with(new Stone(move.point(), board.ownTurn()));
        }
        return board;
    }

    /** Reads points of this board, occupied or not. */
    List<Point> points(List<String> entries) throws CommandException {
        List<Point> points = new ArrayList<>();
        for (String entry : entries) {
            points.add(parse(entry));
        }
        return points;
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
        return ownTurn ? this : exchanged();
    }

    /** The same position before a {@code TURN}, which in a game is the move of the side that is due. */
    ProtocolBoard awaitingOpponent() {
        return ownTurn && alternate() ? exchanged() : this;
    }

    private ProtocolBoard exchanged() {
        return new ProtocolBoard(
                size,
                stones.stream()
                        .map(stone -> new Stone(stone.point(), !stone.own()))
                        .toList(),
                !ownTurn);
    }

    /** Whether the sides took turns, as in a game and unlike most set-ups. */
    boolean alternate() {
        return IntStream.range(1, stones.size())
                .allMatch(i -> stones.get(i).own() != stones.get(i - 1).own());
    }

    /** The game in this position, which must not be over. */
    GameState state(Referee referee) throws CommandException {
        GameState state = referee.start(position());
        Optional<Outcome> outcome = state.position().outcome();
        if (outcome.isPresent()) {
            throw new CommandException("The game is over. " + outcome.get() + ".");
        }
        return state;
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
