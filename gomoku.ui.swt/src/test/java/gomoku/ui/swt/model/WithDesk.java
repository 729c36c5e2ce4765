package gomoku.ui.swt.model;

import gomoku.ai.basic.BlockerAi;
import gomoku.api.format.MoveList;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.renju.Renju;
import gomoku.testkit.Await;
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

/** A desk on the real engine, with the test's own thread in place of the display's. */
public abstract class WithDesk implements UiThread {
    private final BlockingQueue<Runnable> due = new LinkedBlockingQueue<>();
    private final Map<Runnable, Duration> timers = new LinkedHashMap<>();
    final Renju renju = new Renju();
    protected Standalone engine;
    protected Desk desk;

    @BeforeEach
    protected void openDesk(@TempDir Path home) {
        engine = new Standalone(home).add(new Freestyle(), renju, new BlockerAi());
        desk = newDesk();
    }

    @AfterEach
    protected void closeDesk() {
        desk.close();
        engine.close();
    }

    /** Closes the desk and starts another, as the next run of the program would. */
    void restart() {
        desk.close();
        due.clear();
        timers.clear();
        desk = newDesk();
        desk.starter().begin(UnaryOperator.identity());
    }

    private Desk newDesk() {
        return new Desk(
                new Services(
                        engine.games(),
                        engine.catalog(),
                        engine.boards(),
                        engine.autosaves(),
                        engine.settings(),
                        engine.notices(),
                        engine.aiRunner(),
                        engine.languages()),
                this);
    }

    protected void beginBetweenPeople(UnaryOperator<GameSettings.Builder> options) {
        desk.starter().begin(game -> options.apply(game.player(Seat.SECOND, GameSettings.HUMAN)));
    }

    protected void play(String actions) {
        for (Action action : MoveList.parse(actions).value()) {
            int before = game().state().actionCount();
            desk.session().act(game(), action);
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
        return desk.session().snapshot().orElseThrow();
    }

    Scene scene() {
        return Scene.of(desk.session(), desk.preferences());
    }

    Guidance guidance() {
        return Guidance.of(desk, () -> {});
    }

    protected String message() {
        return desk.messages().current().map(Messages.Message::text).orElse("");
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
