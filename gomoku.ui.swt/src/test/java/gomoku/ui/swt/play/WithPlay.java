package gomoku.ui.swt.play;

import gomoku.ai.basic.BlockerAi;
import gomoku.api.coach.Coach;
import gomoku.api.coach.ProgressLog;
import gomoku.api.format.MoveList;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.coach.CoachService;
import gomoku.coach.progress.ProgressService;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.renju.Renju;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.MessageStack;
import gomoku.support.ui.ProgressTasks;
import gomoku.testkit.ManualUiThread;
import gomoku.ui.swt.board.Rendering;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The Play perspective's model on the real engine, with the test's own thread in place of the display's. */
public abstract class WithPlay {
    ManualUiThread ui = new ManualUiThread();
    final Renju renju = new Renju();
    protected Standalone engine;
    protected GameSession session;
    MessageStack messages;
    BackgroundTasks tasks;
    GameStarter starter;
    RecentGames recentGames;
    GameDocument document;
    Coach coach;
    Advisers advisers;

    @BeforeEach
    protected void startEngine(@TempDir Path home) {
        engine = new Standalone(home).add(new Freestyle(), renju, new BlockerAi());
        open();
    }

    @AfterEach
    protected void stopEngine() {
        close();
        engine.close();
    }

    /** Closes the game and starts another, as the next run of the program would. */
    void restart() {
        close();
        ui = new ManualUiThread();
        open();
        starter.begin(UnaryOperator.identity(), recentGames::hasUnfinished);
    }

    private void open() {
        messages = new MessageStack(ui);
        tasks = new BackgroundTasks(ui, messages);
        session = new GameSession(ui, messages);
        starter = new GameStarter(
                engine.games(),
                engine.catalog(),
                engine.boards(),
                session,
                new StoredConditions(engine.settings()),
                messages,
                tasks);
        recentGames = new RecentGames(engine.autosaves(), engine.settings(), session, messages, tasks, () -> {});
        coach = new CoachService(engine.boards(), engine.options());
        ProgressLog log = new ProgressService(engine.settings(), engine.catalog(), engine.autosaves());
        advisers = new Advisers(
                new Coaching(session, () -> Optional.of(coach), () -> {}),
                new TurningPoint(
                        session,
                        starter,
                        Optional::empty,
                        () -> Optional.of(coach),
                        new ProgressTasks(ui, messages, tasks, () -> {}),
                        messages,
                        (record, count) -> {},
                        () -> {}),
                new ProgressModel(() -> Optional.of(log), tasks));
        document = new GameDocument(session, starter, engine.autosaves(), (record, file, sequel) -> false, () -> {});
    }

    private void close() {
        tasks.close();
        session.close();
    }

    GameActions actions() {
        return new GameActions(session.ownSnapshot(), session.networkGame(), session::send);
    }

    protected void beginBetweenPeople(UnaryOperator<GameSettings.Builder> options) {
        starter.begin(game -> options.apply(game.player(Seat.SECOND, GameSettings.HUMAN)));
    }

    protected void play(String actions) {
        for (Action action : MoveList.parse(actions).value()) {
            int before = game().state().actionCount();
            session.act(game(), action);
            await(action.toString(), () -> game().state().actionCount() > before);
        }
    }

    protected void await(String what, Callable<Boolean> condition) {
        ui.await(what, condition);
    }

    protected Snapshot game() {
        return session.snapshot().orElseThrow();
    }

    Rendering scene() {
        return Rendering.of(session.scene(), engine.options());
    }

    Guidance guidance() {
        return new GameGuide(
                        session,
                        starter,
                        recentGames,
                        engine.catalog(),
                        engine.boards(),
                        advisers,
                        new GameGuide.Links(() -> {}, () -> {}, Optional::empty, invitation -> {}))
                .guidance();
    }

    protected String message() {
        return messages.current().map(MessageStack.Entry::text).orElse("");
    }
}
