package gomoku.engine.game;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.app.Catalog;
import gomoku.api.app.Notices;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Games;
import gomoku.api.game.SavedGame;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.engine.ai.DefaultAiRunner;
import gomoku.engine.catalog.SharedBoardService;
import gomoku.engine.store.GameData;
import gomoku.engine.store.Journal;
import gomoku.engine.store.Journals;
import gomoku.engine.store.Series;
import gomoku.engine.time.SharedUndoTimer;
import gomoku.engine.time.Ticker;
import gomoku.support.Threads;
import gomoku.support.play.PractisedOpening;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Starts, opens and resumes games, and closes those that are still open when the program ends. */
@Component(service = {Games.class, Autosaves.class})
public final class GameService implements Games, Autosaves, AutoCloseable {
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(3);

    private final GameContext context;
    private final Set<GameLoop> games = ConcurrentHashMap.newKeySet();

    @Activate
    public GameService(
            @Reference SharedBoardService boards,
            @Reference Catalog catalog,
            @Reference DefaultAiRunner runner,
            @Reference SharedUndoTimer timer,
            @Reference Ticker ticker,
            @Reference Journals journals,
            @Reference Notices notices) {
        context = new GameContext(boards, catalog, runner, timer, ticker, journals, notices);
    }

    @Override
    public Ruling<Game> start(GameSettings settings) {
        return context.boards()
                .referee(settings.ruleId(), settings.openingId(), settings.size())
                .flatMap(referee -> PractisedOpening.steps(settings, referee))
                .flatMap(steps -> open(GameModel.newRecord(settings, steps), settings));
    }

    @Override
    public Ruling<Game> open(GameRecord record, GameSettings wishes) {
        GameSettings.Builder builder = wishes.toBuilder()
                .size(record.size())
                .rule(record.ruleId())
                .opening(record.openingId())
                .timeControl(record.timeControl());
        Stream.of(Seat.values())
                .filter(seat -> wishes.isHuman(seat) && !record.name(seat).isEmpty())
                .forEach(seat -> builder.name(seat, record.name(seat)));
        GameSettings settings = builder.build();
        Optional<Text> objection = AiSeats.objection(Stream.of(Seat.values()), settings, context.catalog());
        if (objection.isPresent()) {
            return Ruling.refused(objection.get());
        }
        Ruling<Referee> referee = context.boards().referee(record.ruleId(), record.openingId(), record.size());
        return RefereeTracker.over(record, context.boards()).flatMap(tracker -> {
            if (referee.isAccepted() && tracker.referee().isRefused()) {
                return Ruling.refused(tracker.referee().refusalText());
            }
            // Entered before the journal begins, or merely opening a finished game would count as playing it.
            GameData data = GameData.of(record, settings, Series.FIRST_GAME)
                    .withResult(tracker.history().state().position().outcome().or(record::result));
            return Ruling.accepted(run(tracker, context.journals().begin(data)));
        });
    }

    @Override
    public List<SavedGame> unfinished() {
        awaitClosing();
        return context.journals().unfinished().stream()
                .filter(game -> game.settings().custody().isEmpty())
                .toList();
    }

    @Override
    public List<Path> journals() {
        return context.journals().keptFiles();
    }

    @Override
    public Ruling<GameRecord> readJournal(Path journal) {
        return context.journals().peek(journal);
    }

    @Override
    public List<SavedGame> inCustody() {
        awaitClosing();
        return context.journals().unfinished().stream()
                .filter(game -> game.settings().custody().isPresent())
                .toList();
    }

    @Override
    public List<SavedGame> recent() {
        awaitClosing();
        return context.journals().recent();
    }

    @Override
    public Ruling<GameRecord> read(SavedGame game) {
        return context.journals().read(game);
    }

    @Override
    public Ruling<Game> resume(SavedGame game) {
        awaitClosing();
        return context.journals().reopen(game).flatMap(journal -> {
            Ruling<RefereeTracker> tracker = RefereeTracker.over(journal.data().record(), context.boards());
            if (tracker.isRefused()) {
                journal.close(false);
            }
            return tracker.map(found -> run(found, journal));
        });
    }

    @Override
    public void shelve(SavedGame game) {
        awaitClosing();
        context.journals().shelve(game);
    }

    @Override
    public Ruling<SavedGame> delete(SavedGame game) {
        awaitClosing();
        return context.journals().delete(game);
    }

    @Override
    public Subscription follow(Game remote) {
        return context.journals().follow(remote);
    }

    @Override
    public boolean hasUnsaved() {
        return context.journals().hasUnsaved();
    }

    @Override
    public boolean hasWorked() {
        return context.journals().hasWorked();
    }

    @Override
    public List<GameRecord> unsaved() {
        awaitClosing();
        return context.journals().unsaved();
    }

    @Override
    public void noteSaved(GameRecord game) {
        context.journals().noteSaved(game);
    }

    @Deactivate
    @Override
    public void close() {
        games.forEach(GameLoop::close);
        // The last try for what the disk would not take.
        unsaved();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Removing from a set cannot fail.
    private Game run(RefereeTracker tracker, Journal journal) {
        GameLoop game = new GameLoop(context, tracker, journal);
        games.add(game);
        game.closed().thenRun(() -> games.remove(game));
        return game;
    }

    /** A game that has just been closed belongs in the lists, although its loop may not have got to that yet. */
    private void awaitClosing() {
        Threads.await(
                games.stream().filter(GameLoop::isClosing).map(GameLoop::closed).toList(), TIME_TO_CLOSE);
    }
}
