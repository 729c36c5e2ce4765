package gomoku.engine.catalog;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.support.guard.GuardedReferee;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the referee of a supplied board service. When that service leaves or fails, the next one's referee
 * takes over, so whoever holds this one, such as a thinking AI, neither notices nor keeps the old bundle.
 */
final class ChainedReferee implements GuardedReferee {
    private record Appointed(BoardService by, Ruling<Referee> referee) {}

    private final ServiceChain<BoardService> chain;
    private final ServiceChain.Rank askedBy;
    private final int size;
    private final Function<BoardService, Ruling<Referee>> lookUp;
    private volatile @Nullable Appointed appointed;

    ChainedReferee(ServiceChain<BoardService> chain, int size, Function<BoardService, Ruling<Referee>> lookUp) {
        this.chain = chain;
        this.size = size;
        this.lookUp = lookUp;
        askedBy = chain.caller();
    }

    /** This referee, or why the service in use has none. */
    Ruling<Referee> checked() {
        return judge(referee -> Ruling.accepted(this));
    }

    void forget() {
        appointed = null;
    }

    @Override
    public RuleSet rules() {
        return ask(Referee::rules);
    }

    @Override
    public Optional<OpeningProtocol> opening() {
        return ask(Referee::opening);
    }

    @Override
    public GameState start() {
        return ask(Referee::start);
    }

    @Override
    public GameState start(Position setUp) {
        return ask(referee -> referee.start(setUp));
    }

    @Override
    public Optional<Decision> decision(GameState state) {
        return ask(referee -> referee.decision(state));
    }

    @Override
    public Ruling<GameState> apply(GameState state, Action action) {
        return judge(referee -> referee.apply(state, action));
    }

    @Override
    public Ruling<GameState> follow(GameState state, Action action, Optional<Colour> colour) {
        return judge(referee -> referee.follow(state, action, colour));
    }

    @Override
    public Map<Point, String> forbidden(GameState state) {
        return ask(referee -> Collections.unmodifiableMap(new TreeMap<>(referee.forbidden(state))));
    }

    @Override
    public Optional<String> openingName(GameState state) {
        return ask(referee -> GuardedReferee.openingName(referee, state));
    }

    private <T> Ruling<T> judge(Function<Referee, Ruling<T>> question) {
        return chain.callBeneath(askedBy, service -> refereeOf(service).flatMap(question));
    }

    /** For what cannot be refused. If the service in use has no referee for this game, every move is. */
    private <T> T ask(Function<Referee, T> question) {
        return chain.callBeneath(askedBy, service -> {
            Ruling<Referee> referee = refereeOf(service);
            return question.apply(referee.isAccepted() ? referee.value() : new PlainReferee(size));
        });
    }

    @SuppressWarnings("ReferenceEquality") // A plug-in's equals is not to be trusted, or even called.
    private Ruling<Referee> refereeOf(BoardService service) {
        Appointed known = appointed;
        if (known == null || known.by() != service) {
            known = new Appointed(service, Objects.requireNonNull(lookUp.apply(service), "it gave no answer"));
            appointed = known;
        }
        return known.referee();
    }
}
