package gomoku.engine.time;

import gomoku.api.Subscription;
import gomoku.api.ai.Thinking;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps the turns of one game. */
final class DefaultTurnKeeper implements TurnKeeper {
    private final Runnable alarm;
    private final List<Thinking<?>> attended = new ArrayList<>();
    private ClockState clock;
    private Subscription wakeUp = () -> {};
    private long token = 1;

    DefaultTurnKeeper(ClockState clock, Runnable alarm) {
        this.clock = clock;
        this.alarm = alarm;
    }

    @Override
    public long token() {
        return token;
    }

    @Override
    public Reading read() {
        return clock;
    }

    @Override
    public void run(Seat seat) {
        if (!clock.isRunningFor(seat)) {
            pause(clock.ticker().now());
            Optional<Duration> left = clock.timeLeft(seat);
            clock = clock.started(seat);
            left.ifPresent(time -> wakeUp = clock.ticker().after(time, alarm));
        }
    }

    @Override
    public void pause(Duration at) {
        wakeUp.close();
        clock = clock.stopped(at);
    }

    @Override
    public Optional<Seat> outOfTime(Duration at) {
        return clock.running()
                .filter(seat ->
                        clock.timeLeft(seat, at).filter(Duration::isZero).isPresent());
    }

    @Override
    public void attend(Thinking<?> thinking) {
        attended.add(thinking);
    }

    @Override
    public void revoke() {
        token++;
        attended.forEach(Thinking::stop);
        attended.clear();
    }

    @Override
    public Node finish(Seat seat, Node played, Duration at, boolean handsOver) {
        pause(at);
        revoke();
        Node timed = played.withSpent(clock.spent());
        Duration earned = handsOver ? clock.control().increment() : Duration.ZERO;
        clock = clock.reset(clock.clocks().with(seat, clock.clocks().of(seat).plus(earned)));
        return clock.control().total().isPresent() ? timed.withClocks(clock.clocks()) : timed;
    }

    @Override
    public GameRecord moveHead(GameRecord record, int depth) {
        pause(clock.ticker().now());
        revoke();
        GameRecord moved =
                record.toBuilder().head(depth).result(Optional.empty()).build();
        clock = clock.reset(moved.clocks());
        return moved;
    }

    @Override
    public void close() {
        pause(clock.ticker().now());
        revoke();
    }
}
