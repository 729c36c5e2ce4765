package gomoku.engine.ai;

import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.engine.time.Ticker;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;

/** What a player sees of a request. */
final class AiTurn implements Turn {
    private final Referee referee;
    private final GameState state;
    private final Decision decision;
    private final Seat seat;
    private final Budget budget;
    private final Consumer<Thought> thoughts;
    private final Ticker ticker;
    private final Duration asked;
    private final StopFlag flag;

    AiTurn(
            Referee referee,
            GameState state,
            Decision decision,
            Seat seat,
            Budget budget,
            Consumer<Thought> thoughts,
            Ticker ticker) {
        this.referee = referee;
        this.state = state;
        this.decision = decision;
        this.seat = seat;
        this.budget = budget;
        this.thoughts = thoughts;
        this.ticker = ticker;
        asked = ticker.now();
        flag = new StopFlag();
    }

    void stop() {
        flag.raise();
    }

    /** The answer has been given, so a late report or stop task would belong to another request. */
    void end() {
        flag.retire();
    }

    @Override
    public GameState state() {
        return state;
    }

    @Override
    public Seat seat() {
        return seat;
    }

    @Override
    public Decision decision() {
        return decision;
    }

    @Override
    public Referee referee() {
        return referee;
    }

    @Override
    public Budget budget() {
        return budget;
    }

    @Override
    public Duration elapsed() {
        return ticker.now().minus(asked);
    }

    @Override
    public boolean isStopped() {
        return flag.isRaised();
    }

    @Override
    public void onStop(Runnable task) {
        flag.whenRaised(task);
    }

    @Override
    public void report(Thought thought) {
        if (!flag.isRetired()) {
            thoughts.accept(Objects.requireNonNull(thought));
        }
    }
}
