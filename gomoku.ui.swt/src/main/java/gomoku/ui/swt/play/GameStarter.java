package gomoku.ui.swt.play;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Games;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Messages;
import gomoku.support.cli.PlayerChoice;
import gomoku.support.play.PractisedOpening;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.Snapshots;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** Starts the user's games, and keeps the conditions for the next one. */
public final class GameStarter {
    private final Games games;
    private final Catalog catalog;
    private final BoardService boards;
    private final GameSession session;
    private final StoredConditions stored;
    private final Messages messages;
    private final BackgroundTasks tasks;
    private GameSettings chosen = GameSettings.DEFAULT;

    public GameStarter(
            Games games,
            Catalog catalog,
            BoardService boards,
            GameSession session,
            StoredConditions stored,
            Messages messages,
            BackgroundTasks tasks) {
        this.games = games;
        this.catalog = catalog;
        this.boards = boards;
        this.session = session;
        this.stored = stored;
        this.messages = messages;
        this.tasks = tasks;
    }

    /** Starts the first game, from the stored conditions with the command line's options over them. */
    public void begin(UnaryOperator<GameSettings.Builder> options) {
        begin(options, () -> false);
    }

    /** The same, but if another game is about to be offered, the computer does not open this one until that is declined. */
    public void begin(UnaryOperator<GameSettings.Builder> options, BooleanSupplier anotherIsOffered) {
        GameSettings usual = options.apply(GameSettings.builder()).build();
        GameSettings last = stored.conditions(friendlyOpponent(usual));
        chosen = options.apply(last.toBuilder()).build();
        GameSettings first = next();
        boolean personBegins =
                first.isHuman(Seat.FIRST) && first.practisedOpening().isEmpty();
        if (personBegins || !anotherIsOffered.getAsBoolean() || !startPaused(first)) {
            startAgain();
        }
    }

    /** People sit in until it is paused, since a computer would be thinking by then. */
    private boolean startPaused(GameSettings settings) {
        Ruling<Game> started = games.start(settings.toBuilder()
                .player(Seat.FIRST, GameSettings.HUMAN)
                .player(Seat.SECOND, GameSettings.HUMAN)
                .build());
        if (started.isAccepted()) {
            Game game = started.value();
            var unused = game.pause().thenCompose(paused -> game.change(people -> settings.toBuilder()));
            session.play(game);
        }
        return started.isAccepted();
    }

    /** The conditions that the user chose, with a stand-in for whatever is not installed or does not suit. */
    public GameSettings next() {

        GameSettings.Builder next = chosen.toBuilder().autosave(true).clockWaitsForFirstMove(true);
        List<Catalog.Entry> rules = catalog.ruleSets();
        if (!rules.isEmpty() && !Conditions.offers(rules, chosen.ruleId())) {
            next.rule(rules.get(0).id());
        }
        if (boards.referee(next.build().ruleId(), chosen.size()).isRefused()) {
            next.size(GameSettings.DEFAULT.size());
        }
        GameSettings ruled = next.build();
        next.opening(chosen.openingId()
                .filter(id -> Conditions.offers(catalog.openings(ruled.ruleId(), ruled.size()), id)));
        GameSettings opened = next.build();
        if (boards.referee(opened.ruleId(), opened.openingId(), opened.size())
                .flatMap(referee -> PractisedOpening.steps(opened, referee))
                .isRefused()) {
            next.practisedOpening(Optional.empty());
        }
        for (Seat seat : Seat.values()) {
            if (!ruled.isHuman(seat)
                    && !Conditions.offers(
                            catalog.opponents(ruled.ruleId(), ruled.size()),
                            Conditions.listedPlayer(catalog, ruled, seat))) {
                next.player(seat, friendlyOpponent(ruled));
            }
        }
        return next.build();
    }

    /** Starts a game under conditions that the user has just set in full; returns why not, if it cannot. */
    public Optional<String> start(GameSettings conditions) {
        Ruling<Game> game = games.start(conditions);
        if (game.isRefused()) {
            return Optional.of(game.refusal());
        }
        chosen = conditions;
        stored.remember(conditions);
        play(game.value());
        return Optional.empty();
    }

    /** The conditions of the user's game, or of the next one while there is none. */
    public GameSettings current() {
        return session.game().map(game -> game.snapshot().settings()).orElseGet(this::next);
    }

    /** Starts the game that could not start while no rule set was installed. */
    public void startIfIdle() {
        if (session.game().isEmpty() && !catalog.ruleSets().isEmpty()) {
            startAgain();
        }
    }

    /** Takes a step that ends the game on the board. If that would forfeit it, the user is asked first. */
    public void leaving(Runnable step) {
        session.leaving(step);
    }

    public void startAgain() {
        session.leaving(this::startNext);
    }

    private void startNext() {
        Ruling<Game> game = games.start(next());
        if (game.isAccepted()) {
            play(game.value());
            Conditions.standIns(catalog, chosen, game.value().snapshot().settings())
                    .ifPresent(messages::inform);
        } else {
            messages.refuse(game.refusal());
        }
    }

    /** Starts anew with one of the conditions changed. */
    public void startWith(UnaryOperator<GameSettings.Builder> change) {
        session.leaving(() -> {
            choose(change);
            startNext();
            // An opening that the change has ruled out must not come back unasked.
            Optional<String> opening = next().openingId();
            choose(later -> later.opening(opening));
        });
    }

    /** Starts anew against that AI, under the rules on the board and on the side that the user last chose. */
    public void challenge(String opponentId) {
        GameSettings now = current();
        Seat person = Snapshots.onlyPerson(chosen).orElse(Seat.FIRST);
        startWith(next -> next.rule(now.ruleId())
                .size(now.size())
                .opening(now.openingId())
                .player(person, GameSettings.HUMAN)
                .player(person.other(), opponentId)
                .playerOptions(person.other(), playerOptions(person.other(), opponentId)));
    }

    /** Changes the running game, and the games after it. */
    public void change(UnaryOperator<GameSettings.Builder> change) {
        choose(change);
        session.send(game -> game.change(change));
    }

    /** Puts a player in a seat of the running game. The two who now play will also play the next game. */
    public void seat(Seat seat, String playerId) {
        GameSettings now = current();
        seat(
                seat,
                playerId,
                now.player(seat).equals(playerId) ? now.playerOptions(seat) : playerOptions(seat, playerId));
    }

    /** The same, with these values for the player's options. */
    public void seat(Seat seat, String playerId, Map<String, String> options) {
        PlayerChoice player = new PlayerChoice(playerId, options);
        session.ownSnapshot().map(Snapshot::settings).ifPresent(now -> {
            PlayerChoice other = new PlayerChoice(now.player(seat.other()), now.playerOptions(seat.other()));
            choose(next -> player.seat(seat, other.seat(seat.other(), next)));
            session.send(game -> game.change(running -> player.seat(seat, running)));
            Conditions.caveats(catalog, now.toBuilder().player(seat, playerId).build())
                    .ifPresent(messages::inform);
        });
    }

    /** The values that the player's options last had in that seat. */
    public Map<String, String> playerOptions(Seat seat, String playerId) {
        return stored.playerOptions(seat, playerId);
    }

    /** Puts a record on the board, and then runs the sequel. Unless that is changed, people take both seats. */
    public void open(GameRecord record, UnaryOperator<GameSettings.Builder> change, Runnable sequel) {
        GameSettings settings = change.apply(next().toBuilder()
                        .practisedOpening(Optional.empty())
                        .player(Seat.FIRST, GameSettings.HUMAN)
                        .player(Seat.SECOND, GameSettings.HUMAN)
                        .name(Seat.FIRST, "")
                        .name(Seat.SECOND, ""))
                .build();
        session.leaving(() -> tasks.run(() -> games.open(record, settings), game -> {
            session.play(game);
            sequel.run();
        }));
    }

    private void choose(UnaryOperator<GameSettings.Builder> change) {
        GameSettings before = chosen;
        chosen = change.apply(before.toBuilder()).build();
        stored.rememberChange(before, chosen);
    }

    private void play(Game game) {
        session.play(game);
        Conditions.caveats(catalog, game.snapshot().settings()).ifPresent(messages::inform);
    }

    private String friendlyOpponent(GameSettings game) {
        return catalog.friendlyOpponent(game.ruleId(), game.size())
                .map(Catalog.Entry::id)
                .orElse(GameSettings.HUMAN);
    }
}
