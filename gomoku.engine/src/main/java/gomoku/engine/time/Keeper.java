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
final class Keeper implements TurnKeeper {
    private final Runnable alarm;
    private final List<Thinking<?>> attended = new ArrayList<>();
    private Dial dial;
    private Subscription wakeUp = () -> {};
    private long token = 1;

    Keeper(Dial dial, Runnable alarm) {
        this.dial = dial;
        this.alarm = alarm;
    }

    @Override
    public long token() {
        return token;
    }

    @Override
    public Reading read() {
        return dial;
    }

    @Override
    public void run(Seat seat) {
        if (!dial.isRunningFor(seat)) {
            pause(dial.ticker().now());
            Optional<Duration> left = dial.timeLeft(seat);
            dial = dial.started(seat);
            left.ifPresent(time -> wakeUp = dial.ticker().after(time, alarm));
        }
    }

    @Override
    public void pause(Duration at) {
        wakeUp.close();
        dial = dial.stopped(at);
    }

    @Override
    public Optional<Seat> outOfTime(Duration at) {
        return dial.running()
                .filter(seat -> dial.timeLeft(seat, at).filter(Duration::isZero).isPresent());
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
        Node timed = played.withSpent(dial.spent());
        Duration earned = handsOver ? dial.control().increment() : Duration.ZERO;
        dial = dial.reset(dial.clocks().with(seat, dial.clocks().of(seat).plus(earned)));
        return dial.control().total().isPresent() ? timed.withClocks(dial.clocks()) : timed;
    }

    @Override
    public GameRecord moveHead(GameRecord record, int depth) {
        pause(dial.ticker().now());
        revoke();
        GameRecord moved =
                record.toBuilder().head(depth).result(Optional.empty()).build();
        dial = dial.reset(moved.clocks());
        return moved;
    }

    @Override
    public void close() {
        pause(dial.ticker().now());
        revoke();
    }
}
