package gomoku.api.board;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A board, the side to move and the moves that led there. It applies no rule: that is a rule set's job. */
public final class Position {
    private final Board board;
    private final Colour toMove;
    private final @Nullable Position previous;
    private final @Nullable Position start;
    private final @Nullable Move lastMove;
    private final int moveCount;
    private final @Nullable Outcome outcome;

    private Position(
            Board board,
            Colour toMove,
            @Nullable Position previous,
            @Nullable Move lastMove,
            @Nullable Outcome outcome) {
        this.board = board;
        this.toMove = toMove;
        this.previous = previous;
        this.start = previous == null ? null : previous.start();
        this.lastMove = lastMove;
        this.moveCount = previous == null ? 0 : previous.moveCount + 1;
        this.outcome = outcome;
    }

    /** The empty board with Black to move. */
    public static Position empty(int size) {
        return of(Board.empty(size), Colour.BLACK);
    }

    /** A position that was set up, and so has no moves behind it. */
    public static Position of(Board board, Colour toMove) {
        return new Position(board, toMove, null, null, null);
    }

    /** The usual step: the stone is added, and the other colour is to move. */
    public Position after(Move move) {
        Board next = move.point().map(point -> board.with(point, move.colour())).orElse(board);
        return after(move, next, move.colour().other());
    }

    /** A step that may also remove stones, or leave the same colour to move. */
    public Position after(Move move, Board nextBoard, Colour nextToMove) {
        return new Position(nextBoard, nextToMove, this, move, null);
    }

    /** This position as the last of its game. */
    public Position endedBy(Outcome ending) {
        return new Position(board, toMove, previous, lastMove, ending);
    }

    /** This position, moves and all, with that colour to move. */
    public Position withToMove(Colour colour) {
        return new Position(board, colour, previous, lastMove, outcome);
    }

    /** The stones as they stand now. */
    public Board board() {
        return board;
    }

    /** The colour of the next move. Ask this, and never count stones. */
    public Colour toMove() {
        return toMove;
    }

    /** The ending that the board shows. A resignation or a loss on time is not among them. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** The position before the last move; empty at the start. */
    public Optional<Position> previous() {
        return Optional.ofNullable(previous);
    }

    /** The move that led here; empty at the start. */
    public Optional<Move> lastMove() {
        return Optional.ofNullable(lastMove);
    }

    /** The length of {@link #moves()}. */
    public int moveCount() {
        return moveCount;
    }

    /** The moves since {@link #start()}, passes included. */
    public List<Move> moves() {
        Deque<Move> moves = new ArrayDeque<>(moveCount);
        for (Position at = this; at != null && at.lastMove != null; at = at.previous) {
            moves.push(at.lastMove);
        }
        return List.copyOf(moves);
    }

    /** The position before the first move: an empty board or a set-up. */
    public Position start() {
        return start == null ? this : start;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && board.equals(that.board)
                && toMove == that.toMove
                && Objects.equals(outcome, that.outcome)
                && moves().equals(that.moves());
    }

    @Override
    public int hashCode() {
        return Objects.hash(board, toMove, moveCount);
    }

    @Override
    public String toString() {
        return board + ", " + (outcome == null ? toMove.title() + " to move" : outcome);
    }
}
