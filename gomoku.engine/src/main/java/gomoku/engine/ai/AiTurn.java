package gomoku.engine.ai;

import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import gomoku.engine.time.Ticker;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a player sees of a request. */
final class AiTurn implements Turn {
    private final Referee referee;
    private final UnaryOperator<RuleSet> lender;
    private final GameState state;
    private final Decision decision;
    private final Seat seat;
    private final Budget budget;
    private final Consumer<Thought> thoughts;
    private final Ticker ticker;
    private final Duration asked;
    private final StopFlag flag;
    private volatile @Nullable RuleSet rules;

    AiTurn(
            Referee referee,
            UnaryOperator<RuleSet> lender,
            GameState state,
            Decision decision,
            Seat seat,
            Budget budget,
            Consumer<Thought> thoughts,
            Ticker ticker) {
        this.referee = referee;
        this.lender = lender;
        this.state = state;
        this.decision = decision;
        this.seat = seat;
        this.budget = budget;
        this.thoughts = thoughts;
        this.ticker = ticker;
        asked = realTime();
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
    public RuleSet rules() {
        RuleSet lent = rules;
        if (lent == null) {
            lent = lender.apply(referee.rules());
            rules = lent;
        }
        return lent;
    }

    @Override
    public Budget budget() {
        return budget;
    }

    @Override
    public Duration elapsed() {
        return realTime().minus(asked);
    }

    /** A tournament manager's clock, for one, runs on through a stall. */
    private Duration realTime() {
        return ticker.now().plus(ticker.stalled());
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
