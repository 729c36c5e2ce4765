package gomoku.engine.catalog;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import java.util.Map;
import java.util.Optional;

/** Places stones and judges nothing, so that a game can be shown while its plug-ins are missing. */
public record PlainReferee(int size) implements Referee {
    private static final RuleSet NO_RULES = new RuleSet() {
        @Override
        public String id() {
            return "none";
        }

        @Override
        public String name() {
            return tr("No rules");
        }

        @Override
        public Ruling<Position> play(Position position, Move move) {
            return Ruling.accepted(position.after(move));
        }
    };

    @Override
    public RuleSet rules() {
        return NO_RULES;
    }

    @Override
    public Optional<OpeningProtocol> opening() {
        return Optional.empty();
    }

    @Override
    public GameState start() {
        return start(Position.empty(size));
    }

    @Override
    public GameState start(Position setUp) {
        return GameState.of(setUp);
    }

    @Override
    public Optional<Decision> decision(GameState state) {
        Colour colour = state.position().toMove();
        return Optional.of(Decision.of(state.seatOf(colour), tr("{0} to move.", colour.title()))
                .ordinary()
                .build());
    }

    @Override
    public Ruling<GameState> apply(GameState state, Action action) {
        return follow(state, action, Optional.empty());
    }

    /** Even an occupied point is taken, since the missing rules may have captured its stone. */
    @Override
    public Ruling<GameState> follow(GameState state, Action action, Optional<Colour> colour) {
        Optional<Point> outside = action.point().filter(point -> !state.board().contains(point));
        if (outside.isPresent()) {
            return Ruling.refused(tr("{0} is off the {1}x{1} board.", outside.get(), size));
        }
        Position position = state.position();
        Move move = new Move(colour.orElse(position.toMove()), action.point());
        return Ruling.accepted(state.after(action, action.isMove() ? position.after(move) : position));
    }

    @Override
    public Map<Point, String> forbidden(GameState state) {
        return Map.of();
    }
}
