package gomoku.engine.game;

import gomoku.api.Ruling;
import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The states along a record's line, each with the seat that brought it about. It holds no plug-in's objects. */
final class StateHistory {
    private static final int STONES_THAT_CLEAR_THE_BOARD = 2;

    private final @Nullable StateHistory previous;
    private final int depth;
    private final GameState state;
    private final @Nullable Seat actor;

    private StateHistory(@Nullable StateHistory previous, GameState state, @Nullable Seat actor) {
        this.previous = previous;
        this.depth = previous == null ? 0 : previous.depth + 1;
        this.state = state;
        this.actor = actor;
    }

    static Ruling<StateHistory> replay(GameRecord record, Referee referee) {
        List<Node> line = record.line();
        return line.get(0)
                .applyTo(referee.start(), referee)
                .flatMap(start -> new StateHistory(null, start, null).follow(line.subList(1, line.size()), referee));
    }

    Ruling<StateHistory> follow(List<Node> nodes, Referee referee) {
        ReplayedLine line = ReplayedLine.ofNodes(state, nodes, referee);
        StateHistory history = this;
        for (Node node : nodes.subList(0, line.states().size() - 1)) {
            GameState after = line.states().get(history.depth - depth + 1);
            history = new StateHistory(history, after, actorOf(node, history.state, referee));
        }
        return line.end().isAccepted()
                ? Ruling.accepted(history)
                : Ruling.refused(line.end().refusalText());
    }

    StateHistory then(Seat seat, GameState next) {
        return new StateHistory(this, next, seat);
    }

    StateHistory backTo(int earlier) {
        StateHistory history = this;
        while (history.depth > earlier && history.previous != null) {
            history = history.previous;
        }
        return history;
    }

    int depth() {
        return depth;
    }

    GameState state() {
        return state;
    }

    boolean hasActed(Seat seat) {
        return actions().anyMatch(step -> step.actor == seat);
    }

    Optional<Seat> lastActor() {
        return actions().findFirst().map(step -> step.actor);
    }

    /** The depth at which the seat last had to decide, or that of the empty board when there is little to keep. */
    OptionalInt takeBackDepth(Seat seat) {
        IntStream depths = stonesPlaced() <= STONES_THAT_CLEAR_THE_BOARD
                ? actions().mapToInt(step -> step.depth - 1).sorted()
                : actions().filter(step -> step.actor == seat).mapToInt(step -> step.depth - 1);
        return depths.findFirst();
    }

    /** Counts the stones that have been captured, too. */
    private long stonesPlaced() {
        Position position = state.position();
        return position.start().board().stoneCount()
                + position.moves().stream().filter(move -> !move.isPass()).count();
    }

    /** The steps that were somebody's action, the latest first. */
    private Stream<StateHistory> actions() {
        return Stream.iterate(this, step -> step.previous != null, step -> Objects.requireNonNull(step.previous))
                .filter(step -> step.actor != null);
    }

    private static @Nullable Seat actorOf(Node node, GameState before, Referee referee) {
        if (node.action().isEmpty()) {
            return null;
        }
        // A record may give one colour two moves in a row.
        return referee.decision(before)
                .filter(decision -> !decision.isOrdinary())
                .map(Decision::seat)
                .orElse(before.seatOf(node.colour().orElse(before.position().toMove())));
    }
}
