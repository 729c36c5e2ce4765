package gomoku.ui.swt.play;

import gomoku.ai.basic.BlockerAi;
import gomoku.api.format.MoveList;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.ui.UiThread;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.renju.Renju;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.MessageStack;
import gomoku.testkit.Await;
import gomoku.ui.swt.board.Rendering;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The Play perspective's model on the real engine, with the test's own thread in place of the display's. */
public abstract class WithPlay implements UiThread {
    private final BlockingQueue<Runnable> due = new LinkedBlockingQueue<>();
    private final Map<Runnable, Duration> timers = new LinkedHashMap<>();
    final Renju renju = new Renju();
    protected Standalone engine;
    protected GameSession session;
    MessageStack messages;
    BackgroundTasks tasks;
    GameStarter starter;
    RecentGames recentGames;
    GameDocument document;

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
        due.clear();
        timers.clear();
        open();
        starter.begin(UnaryOperator.identity());
    }

    private void open() {
        messages = new MessageStack(this);
        tasks = new BackgroundTasks(this, messages);
        session = new GameSession(this, messages);
        starter = new GameStarter(
                engine.games(),
                engine.catalog(),
                engine.boards(),
                session,
                new StoredConditions(engine.settings()),
                messages,
                tasks);
        recentGames = new RecentGames(engine.autosaves(), session, messages, tasks, () -> {});
        document = new GameDocument(session, starter, () -> {});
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

    /** Runs the UI thread's tasks until the condition holds. Timers of under a second fire at once, others never. */
    protected void await(String what, Callable<Boolean> condition) {
        Await.until(what, () -> {
            timers.forEach((task, delay) -> {
                if (delay.toSeconds() == 0) {
                    due.add(task);
                }
            });
            timers.clear();
            List<Runnable> batch = new ArrayList<>();
            due.drainTo(batch);
            batch.forEach(Runnable::run);
            return condition.call();
        });
    }

    protected Snapshot game() {
        return session.snapshot().orElseThrow();
    }

    Rendering scene() {
        return Rendering.of(session.scene(), engine.options());
    }

    Guidance guidance() {
        return new GameGuide(session, starter, recentGames, engine.catalog(), () -> {}, invitation -> {}).guidance();
    }

    protected String message() {
        return messages.current().map(MessageStack.Entry::text).orElse("");
    }

    @Override
    public void execute(Runnable task) {
        due.add(task);
    }

    @Override
    public void later(Duration delay, Runnable task) {
        timers.put(task, delay);
    }
}
