package gomoku.engine.catalog;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.RuleSet;
import gomoku.support.guard.GuardedReferee;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A rule set and an opening protocol at work. Two are equal if they are made of the very same plug-ins. */
record RuleReferee(Registration<RuleSet> ruleSet, Optional<Registration<OpeningProtocol>> protocol, int size)
        implements GuardedReferee {
    @Override
    public RuleSet rules() {
        return ruleSet.service();
    }

    @Override
    public Optional<OpeningProtocol> opening() {
        return protocol.map(Registration::service);
    }

    @Override
    public GameState start() {
        return GameState.of(Position.empty(size));
    }

    @Override
    public GameState start(Position setUp) {
        Optional<Outcome> ending = ruleSet.guard().orElse(Optional.empty(), () -> rules().judge(setUp));
        return GameState.of(ending.map(setUp::endedBy).orElse(setUp));
    }

    @Override
    public Optional<Decision> decision(GameState state) {
        if (state.position().outcome().isPresent()) {
            return Optional.empty();
        }
        // If the protocol has failed, any answer to the ordinary decision is refused with the cause.
        Ruling<Optional<Decision>> directed = directed(state);
        return directed.isAccepted() && directed.value().isPresent() ? directed.value() : Optional.of(ordinary(state));
    }

    @Override
    public Ruling<GameState> apply(GameState state, Action action) {
        return directed(state)
                .flatMap(directed -> directed.isPresent()
                        ? answer(state, directed.get(), action)
                        : checkOrdinary(state, action).flatMap(move -> carryOut(state, move)));
    }

    @Override
    public Ruling<GameState> follow(GameState before, Action action, Optional<Colour> colour) {
        GameState state = withoutUnclaimedEnding(before);
        return directed(state).flatMap(directed -> {
            Position position = state.position();
            Colour mover = colour.filter(given -> action.isMove()).orElse(position.toMove());
            if (directed.isPresent()) {
                return mover == position.toMove()
                        ? answer(state, directed.get(), action)
                        : Ruling.refused(
                                mover == Colour.WHITE
                                        ? tr("The opening calls for a black stone here.")
                                        : tr("The opening calls for a white stone here."));
            }
            GameState turned = mover == position.toMove() ? state : state.withPosition(position.withToMove(mover));
            Ruling<GameState> next = checkOrdinary(turned, action).flatMap(move -> carryOut(turned, move));
            return next.isRefused() && action.equals(Action.PASS)
                    ? Ruling.accepted(turned.after(action, turned.position().after(Move.pass(mover))))
                    : next;
        });
    }

    /** A foul, or a draw by two passes, ends a game only if it is claimed. A record that goes on shows that it was not. */
    private static GameState withoutUnclaimedEnding(GameState state) {
        Position ended = state.position();
        Outcome.Reason reason = ended.outcome().map(Outcome::reason).orElse(Outcome.Reason.OTHER);
        if ((reason != Outcome.Reason.FOUL && reason != Outcome.Reason.PASSES) || ended.moveCount() == 0) {
            return state;
        }
        return state.withPosition(
                ended.previous().orElseThrow().after(ended.lastMove().orElseThrow(), ended.board(), ended.toMove()));
    }

    @Override
    public Map<Point, String> forbidden(GameState state) {
        return state.position().outcome().isPresent()
                ? Map.of()
                : ruleSet.guard()
                        .orElse(
                                Map.of(),
                                () -> Collections.unmodifiableMap(new TreeMap<>(rules().forbidden(state.position()))));
    }

    @Override
    public Optional<String> openingName(GameState state) {
        return protocol.flatMap(opening -> opening.guard()
                .orElse(Optional.<String>empty(), () -> opening.service().openingName(state)));
    }

    /** The protocol's decision, if it has one. Refused when nothing at all can be done. */
    private Ruling<Optional<Decision>> directed(GameState state) {
        Position position = state.position();
        if (position.outcome().isPresent()) {
            return Ruling.refused(
                    tr("The game is already over ({0}).", position.outcome().get()));
        }
        if (protocol.isEmpty() || !position.start().equals(Position.empty(size))) {
            return Ruling.accepted(Optional.empty());
        }
        return protocol.get().guard().call(() -> protocol.get().service().next(state));
    }

    private Decision ordinary(GameState state) {
        Colour colour = state.position().toMove();
        Decision.Builder decision = Decision.of(state.seatOf(colour), tr("{0} to move.", colour.title()))
                .ordinary();
        if (carryOut(state, Action.PASS).isAccepted()) {
            decision.choice(Action.PASS, tr("Pass"));
        }
        return decision.build();
    }

    private static Ruling<Action> checkOrdinary(GameState state, Action action) {
        // The usual case, a million times over in a large library, needs no words.
        if (action.kind() == Action.Kind.PLACE
                && state.board().isVacant(action.point().orElseThrow())) {
            return Ruling.accepted(action);
        }
        Colour colour = state.position().toMove();
        Decision anywhere = Decision.of(state.seatOf(colour), tr("{0} is to place a stone.", colour.title()))
                .ordinary()
                .choice(Action.PASS, tr("Pass"))
                .build();
        return check(state, anywhere, action);
    }

    private Ruling<GameState> answer(GameState state, Decision decision, Action action) {
        return check(state, decision, action).flatMap(allowed -> carryOut(state, allowed));
    }

    private static Ruling<Action> check(GameState state, Decision decision, Action action) {
        if (decision.choices().stream().anyMatch(choice -> choice.action().equals(action))) {
            return Ruling.accepted(action);
        }
        if (action.point().isPresent() && decision.pointKind().equals(Optional.of(action.kind()))) {
            return decision.actionAt(state.board(), action.point().get());
        }
        return Ruling.refused(tr("\"{0}\" is not possible now. {1}", action, decision.prompt()));
    }

    private Ruling<GameState> carryOut(GameState state, Action action) {
        Position position = state.position();
        if (!action.isMove()) {
            return Ruling.accepted(state.after(action, position));
        }
        Move move = new Move(position.toMove(), action.point());
        return ruleSet.guard()
                .<Ruling<Position>>call(() -> rules().play(position, move))
                .flatMap(played -> played)
                .map(next -> state.after(action, next));
    }
}
