package gomoku.api.rules;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A position with everything that the opening adds to it: who holds which colour, the count named, the offers. */
public final class GameState {
    private final Position position;
    private final @Nullable GameState previous;
    private final @Nullable Action lastAction;
    private final int actionCount;
    private final Seat blackSeat;
    private final List<Point> offers;
    private final int count;

    private GameState(
            Position position,
            @Nullable GameState previous,
            @Nullable Action lastAction,
            Seat blackSeat,
            List<Point> offers,
            int count) {
        this.position = position;
        this.previous = previous;
        this.lastAction = lastAction;
        this.actionCount = previous == null ? 0 : previous.actionCount + 1;
        this.blackSeat = blackSeat;
        this.offers = offers;
        this.count = count;
    }

    /** A game that starts from this position, with the first seat holding Black. */
    public static GameState of(Position start) {
        return new GameState(start, null, null, Seat.FIRST, List.of(), 0);
    }

    /** Books an action that led to the given position. It checks nothing; {@link Referee#apply} does. */
    public GameState after(Action action, Position next) {
        List<Point> standing = action.isMove() ? List.of() : offers;
        if (action.kind() == Action.Kind.OFFER) {
            standing = Stream.concat(offers.stream(), action.point().stream()).toList();
        }
        Seat black = action.kind() == Action.Kind.SWAP ? blackSeat.other() : blackSeat;
        return new GameState(
                next, this, action, black, standing, action.kind() == Action.Kind.COUNT ? action.count() : count);
    }

    /** The same history with another position, as after set-up stones. */
    public GameState withPosition(Position other) {
        return new GameState(other, previous, lastAction, blackSeat, offers, count);
    }

    /** The board, the side to move and the moves behind them. */
    public Position position() {
        return position;
    }

    /** The position's board. */
    public Board board() {
        return position.board();
    }

    /** The state before the last action; empty at the start. */
    public Optional<GameState> previous() {
        return Optional.ofNullable(previous);
    }

    /** The action that led here; empty at the start. */
    public Optional<Action> lastAction() {
        return Optional.ofNullable(lastAction);
    }

    /** The length of {@link #actions()}. */
    public int actionCount() {
        return actionCount;
    }

    /** Every action so far, in order. */
    public List<Action> actions() {
        Deque<Action> actions = new ArrayDeque<>(actionCount);
        for (GameState at = this; at != null && at.lastAction != null; at = at.previous) {
            actions.push(at.lastAction);
        }
        return List.copyOf(actions);
    }

    /** The seat that holds the colour now. */
    public Seat seatOf(Colour colour) {
        return colour == Colour.BLACK ? blackSeat : blackSeat.other();
    }

    /** The colour that the seat holds now. */
    public Colour colourOf(Seat seat) {
        return seat == blackSeat ? Colour.BLACK : Colour.WHITE;
    }

    /** The points offered and not yet picked from. */
    public List<Point> offers() {
        return offers;
    }

    /** The number of offers that was named, if one was. */
    public OptionalInt count() {
        return count == 0 ? OptionalInt.empty() : OptionalInt.of(count);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameState that
                && position.equals(that.position)
                && actions().equals(that.actions());
    }

    @Override
    public int hashCode() {
        return Objects.hash(position, actionCount);
    }

    @Override
    public String toString() {
        return actions().toString();
    }
}
