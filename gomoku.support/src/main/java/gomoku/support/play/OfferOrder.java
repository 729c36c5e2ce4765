package gomoku.support.play;

import gomoku.api.board.Point;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An AI offers its best move first, so the order of its offers would tell the other player which one to avoid. */
public final class OfferOrder {
    private OfferOrder() {}

    /** The game's state as it is to be shown: an AI's offers come all at once, in the order of the board. */
    public static GameState concealed(Snapshot game) {
        if (game.state().actions().stream().noneMatch(OfferOrder::isOffer)) {
            return game.state();
        }
        Deque<GameState> states = new ArrayDeque<>();
        Stream.iterate(
                        Optional.of(game.state()),
                        Optional::isPresent,
                        at -> at.orElseThrow().previous())
                .forEach(at -> states.push(at.orElseThrow()));
        GameState shown = states.pop();
        List<Point> held = new ArrayList<>();
        for (GameState state : states) {
            Action action = state.lastAction().orElseThrow();
            if (isOffer(action)
                    && !game.settings().isHuman(state.seatOf(state.position().toMove()))) {
                held.add(action.point().orElseThrow());
            } else {
                shown = offering(shown, held).after(action, state.position());
                held.clear();
            }
        }
        boolean isOffering = game.decision().flatMap(Decision::pointKind).equals(Optional.of(Action.Kind.OFFER));
        return isOffering ? shown : offering(shown, held);
    }

    private static GameState offering(GameState before, List<Point> points) {
        GameState state = before;
        for (Point point : points.stream().sorted().toList()) {
            state = state.after(Action.offer(point), state.position());
        }
        return state;
    }

    private static boolean isOffer(Action action) {
        return action.kind() == Action.Kind.OFFER;
    }
}
