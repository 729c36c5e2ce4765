package gomoku.api.ui;

import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.record.Mark;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A position as a board shows it, immutable. The user's preferences decide on coordinates, numbers and fouls. */
public final class Scene {
    private final String ruleId;
    private final GameState state;
    private final Optional<Outcome> outcome;
    private final Optional<Decision> decision;
    private final List<Mark> marks;
    private final Map<Point, String> forbidden;
    private final OptionalInt numberedFrom;

    private Scene(Builder builder) {
        ruleId = builder.ruleId;
        state = builder.state;
        outcome = builder.outcome;
        decision = builder.decision;
        marks = builder.marks;
        forbidden = builder.forbidden;
        numberedFrom = builder.numberedFrom;
    }

    /** Begins a scene of that state, with the position's own outcome and nothing else on the board. */
    public static Builder builder(String ruleId, GameState state) {
        return new Builder(ruleId, state);
    }

    /** The id of the rule set in force. */
    public String ruleId() {
        return ruleId;
    }

    /** The position, with the actions that led to it. */
    public GameState state() {
        return state;
    }

    /** The stones, the moves and the side to move. */
    public Position position() {
        return state.position();
    }

    /** How the game ended here, if it did. */
    public Optional<Outcome> outcome() {
        return outcome;
    }

    /** What the user is to decide on the board. Its area is shaded, and a ghost stone follows the pointer. */
    public Optional<Decision> decision() {
        return decision;
    }

    /** The record's marks and labels for this position. */
    public List<Mark> marks() {
        return marks;
    }

    /** The fouls of the side to move, each with its name. */
    public Map<Point, String> forbidden() {
        return forbidden;
    }

    /** How many moves come before the one that is numbered 1, where numbers are shown whatever the user prefers. */
    public OptionalInt numberedFrom() {
        return numberedFrom;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scene that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(
                ruleId,
                state,
                outcome,
                decision.isPresent(),
                decision.flatMap(Decision::area),
                marks,
                forbidden,
                numberedFrom);
    }

    /** Collects the parts of a scene. */
    public static final class Builder {
        private final String ruleId;
        private final GameState state;
        private Optional<Outcome> outcome;
        private Optional<Decision> decision = Optional.empty();
        private List<Mark> marks = List.of();
        private Map<Point, String> forbidden = Map.of();
        private OptionalInt numberedFrom = OptionalInt.empty();

        private Builder(String ruleId, GameState state) {
            this.ruleId = ruleId;
            this.state = state;
            outcome = state.position().outcome();
        }

        /** Sets {@link Scene#outcome()}. */
        public Builder outcome(Optional<Outcome> value) {
            outcome = value;
            return this;
        }

        /** Sets {@link Scene#decision()}. */
        public Builder decision(Optional<Decision> value) {
            decision = value;
            return this;
        }

        /** Sets {@link Scene#marks()}. */
        public Builder marks(List<Mark> value) {
            marks = List.copyOf(value);
            return this;
        }

        /** Sets {@link Scene#forbidden()}. */
        public Builder forbidden(Map<Point, String> value) {
            forbidden = Map.copyOf(value);
            return this;
        }

        /** Sets {@link Scene#numberedFrom()}. */
        public Builder numberedFrom(int movesBefore) {
            numberedFrom = OptionalInt.of(Math.max(0, movesBefore));
            return this;
        }

        /** The scene. */
        public Scene build() {
            return new Scene(this);
        }
    }
}
