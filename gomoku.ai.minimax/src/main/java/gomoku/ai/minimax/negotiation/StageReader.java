package gomoku.ai.minimax.negotiation;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Learns the {@link Stage}s of a protocol by trying every button on the referee, and one point wherever one is due. */
final class StageReader {
    /** These keep a protocol that never stops asking from being followed for ever. */
    private static final int MOST_DECISIONS = 400;

    private static final int MOST_STONES = 12;

    private static final Stage FREE_PLAY = new Stage.FreePlay();

    private final Referee referee;
    private final int lastStone;
    private int decisions;

    private StageReader(Referee referee, GameState state) {
        this.referee = referee;
        lastStone = state.position().moveCount() + MOST_STONES;
    }

    static Stage read(Referee referee, GameState state) {
        return new StageReader(referee, state).stageOf(state);
    }

    private Stage stageOf(GameState state) {
        Decision decision = referee.decision(state).orElse(null);
        if (decision == null || ++decisions > MOST_DECISIONS || state.position().moveCount() > lastStone) {
            return FREE_PLAY;
        }
        Colour player = state.colourOf(decision.seat());
        Optional<GameState> next = afterAnyPoint(state, decision);
        if (next.isEmpty()) {
            return decision.isOrdinary() ? FREE_PLAY : choosing(state, decision, player);
        }
        // A protocol may leave one move free, and then go on.
        if (decision.isOrdinary()
                && referee.decision(next.get()).map(Decision::isOrdinary).orElse(true)) {
            return FREE_PLAY;
        }
        Stage rest = stageOf(next.get());
        if (decision.pointKind().orElseThrow() != Action.Kind.OFFER) {
            return new Stage.Placing(player, area(state, decision), rest);
        }
        return rest instanceof Stage.Offering more
                ? new Stage.Offering(player, more.count() + 1, more.next())
                : new Stage.Offering(player, 1, rest instanceof Stage.Placing pick ? pick.next() : rest);
    }

    private Stage choosing(GameState state, Decision decision, Colour player) {
        Map<Action, Stage> options = new LinkedHashMap<>();
        for (Decision.Choice choice : decision.choices()) {
            Action action = choice.action();
            Ruling<GameState> next = referee.apply(state, action);
            Stage staying = action.equals(Action.SWAP) ? options.get(Action.STAY) : null;
            if (next.isAccepted()) {
                options.put(action, staying == null ? stageOf(next.value()) : staying);
            }
        }
        return options.isEmpty() ? FREE_PLAY : new Stage.Choosing(player, options);
    }

    private Optional<GameState> afterAnyPoint(GameState state, Decision decision) {
        for (Point point : decision.allowedPoints(state.board())) {
            Ruling<GameState> next =
                    referee.apply(state, Action.at(decision.pointKind().orElseThrow(), point));
            if (next.isAccepted() && next.value().position().outcome().isEmpty()) {
                return Optional.of(next.value());
            }
        }
        return Optional.empty();
    }

    /** The points that were taken only to try the protocol out may be free in the real game. */
    private static Set<Point> area(GameState state, Decision decision) {
        Set<Point> area = new HashSet<>(decision.allowedPoints(state.board()));
        area.addAll(state.board().stones(Colour.BLACK));
        area.addAll(state.board().stones(Colour.WHITE));
        return area;
    }
}
