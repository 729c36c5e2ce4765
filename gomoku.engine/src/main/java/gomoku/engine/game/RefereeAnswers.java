package gomoku.engine.game;

import gomoku.api.board.Point;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.support.guard.GuardedReferee;
import java.util.Map;
import java.util.Optional;

/** What the referee says about one state, asked once and kept as plain values. */
record RefereeAnswers(Optional<Decision> decision, Map<Point, String> forbidden, Optional<String> openingName) {
    static final RefereeAnswers NONE = new RefereeAnswers(Optional.empty(), Map.of(), Optional.empty());

    static RefereeAnswers of(Referee referee, GameState state) {
        Optional<String> name = GuardedReferee.openingName(referee, state);
        return new RefereeAnswers(referee.decision(state), referee.forbidden(state), name);
    }
}
