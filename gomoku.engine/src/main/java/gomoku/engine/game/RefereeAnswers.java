package gomoku.engine.game;

import gomoku.api.board.Point;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.engine.catalog.Guard;
import java.util.Map;
import java.util.Optional;

/** What the referee says about one state, asked once and kept as plain values. */
record RefereeAnswers(Optional<Decision> decision, Map<Point, String> forbidden, Optional<String> openingName) {
    static final RefereeAnswers NONE = new RefereeAnswers(Optional.empty(), Map.of(), Optional.empty());

    static RefereeAnswers of(Referee referee, GameState state) {
        Optional<String> name = referee.opening()
                .flatMap(opening -> Guard.orElse(Optional.<String>empty(), () -> opening.openingName(state)));
        return new RefereeAnswers(referee.decision(state), referee.forbidden(state), name);
    }
}
