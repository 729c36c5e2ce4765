package gomoku.api.record;

import gomoku.api.Ruling;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** The states that a line of steps leads through, as far as a referee accepts it. */
public final class ReplayedLine {
    private final List<GameState> states;
    private final Optional<Text> cause;
    private final Ruling<GameState> end;

    private ReplayedLine(List<GameState> states, Optional<Text> cause, Ruling<GameState> end) {
        this.states = List.copyOf(states);
        this.cause = cause;
        this.end = end;
    }

    /** Follows recorded nodes, with their set-ups, as leniently as {@link Referee#follow} does. */
    public static ReplayedLine ofNodes(GameState from, List<Node> nodes, Referee referee) {
        return replay(
                from,
                nodes,
                (node, state) -> node.applyTo(state, referee),
                node -> node.action().isEmpty());
    }

    /** Plays actions, as strictly as {@link Referee#apply} does. */
    public static ReplayedLine ofActions(GameState from, List<Action> actions, Referee referee) {
        return replay(from, actions, (action, state) -> referee.apply(state, action), action -> false);
    }

    private static <S> ReplayedLine replay(
            GameState from, List<S> steps, BiFunction<S, GameState, Ruling<GameState>> apply, Predicate<S> isSetUp) {
        List<GameState> states = new ArrayList<>(List.of(from));
        GameState state = from;
        for (S step : steps) {
            Ruling<GameState> next = apply.apply(step, state);
            if (next.isRefused()) {
                Text place = isSetUp.test(step)
                        ? Text.of("Set-up")
                        : Text.of("Move {0} ({1})", state.position().moveCount() + 1, step);
                Text cause = next.refusalText();
                return new ReplayedLine(states, Optional.of(cause), Ruling.refused(Text.of("{0}: {1}", place, cause)));
            }
            state = next.value();
            states.add(state);
        }
        return new ReplayedLine(states, Optional.empty(), Ruling.accepted(state));
    }

    /** The state that the line starts from, and then the one after each accepted step: step i is taken in state i. */
    public List<GameState> states() {
        return states;
    }

    /** The state after the last step, or a refusal that names the first step that was refused, and why. */
    public Ruling<GameState> end() {
        return end;
    }

    /** The referee's own words for refusing the step that follows the last of the {@link #states()}, if it did. */
    public Optional<Text> cause() {
        return cause;
    }
}
