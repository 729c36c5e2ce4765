package gomoku.engine.app;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.support.guard.GuardedReferee;
import java.util.Map;
import java.util.Optional;

/** A referee that hands out its rule set behind the guard, for a command that searches with it. */
record LendingReferee(Referee referee, RuleSet rules) implements GuardedReferee {
    @Override
    public Optional<OpeningProtocol> opening() {
        return referee.opening();
    }

    @Override
    public GameState start() {
        return referee.start();
    }

    @Override
    public GameState start(Position setUp) {
        return referee.start(setUp);
    }

    @Override
    public Optional<Decision> decision(GameState state) {
        return referee.decision(state);
    }

    @Override
    public Ruling<GameState> apply(GameState state, Action action) {
        return referee.apply(state, action);
    }

    @Override
    public Ruling<GameState> follow(GameState state, Action action, Optional<Colour> colour) {
        return referee.follow(state, action, colour);
    }

    @Override
    public Map<Point, String> forbidden(GameState state) {
        return referee.forbidden(state);
    }

    @Override
    public Optional<String> openingName(GameState state) {
        return GuardedReferee.openingName(referee, state);
    }
}
