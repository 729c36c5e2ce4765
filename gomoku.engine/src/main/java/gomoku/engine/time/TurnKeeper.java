package gomoku.engine.time;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.Thinking;
import gomoku.api.clock.Clocks;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Seat;
import gomoku.api.timer.TimedTurn;
import gomoku.api.timer.TurnEvent;
import gomoku.api.timer.TurnEvent.Kind;
import gomoku.engine.store.GameData;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One game's part of the undo/timer service: its clocks, its turn token and the AIs at work on the turn. Only the game's
 * loop calls it. Times are the {@link Ticker}'s, taken when a request arrived.
 */
public final class TurnKeeper {
    private static final AtomicLong GAME_IDS = new AtomicLong();

    private record Event(Kind kind, long gameId, Optional<Seat> seat, Duration spent, Snapshot snapshot)
            implements TurnEvent {}

    private final long gameId = GAME_IDS.incrementAndGet();
    private final SharedUndoTimer timer;
    private final Ticker ticker;
    private final Supplier<GameData> game;
    private final Runnable alarm;
    private final List<Thinking<?>> attended = new ArrayList<>();
    private final Queue<Function<Snapshot, TurnEvent>> unpublished = new ArrayDeque<>();
    private Clocks atTurnStart;
    private ClockState clock;
    private Subscription wakeUp = () -> {};
    private long token = 1;

    /** The alarm is called, on the ticker's thread, when a running clock may have reached zero. It must not block. */
    public TurnKeeper(SharedUndoTimer timer, Ticker ticker, Supplier<GameData> game, Runnable alarm) {
        this.timer = timer;
        this.ticker = ticker;
        this.game = game;
        this.alarm = alarm;
        set(game.get().clocks());
        note(Kind.OPENED, null);
    }

    /** Names the present turn. It only grows. */
    public long token() {
        return token;
    }

    public ClockState read() {
        return clock;
    }

    /** Starts the seat's clock, unless it is running. */
    public void run(Seat seat) {
        if (seat != clock.due()) {
            pause(ticker.now());
            set(clock.clocks());
        }
        if (clock.since() == null) {
            Optional<Duration> left = clock.timeLeft(seat);
            clock = clock.started(seat);
            left.ifPresent(time -> wakeUp = ticker.after(time, alarm));
            note(Kind.CLOCK_STARTED, seat, clock.spent());
        }
    }

    public void pause(Duration at) {
        Seat due = clock.due();
        if (due != null && clock.since() != null) {
            stop(due, at, false);
        }
    }

    /** The seat whose time had run out at that moment. */
    public Optional<Seat> outOfTime(Duration at) {
        return clock.running()
                .filter(seat ->
                        clock.timeLeft(seat, at).filter(Duration::isZero).isPresent());
    }

    /** Sees to it that the AI is stopped when the present turn is finished, revoked or taken back. */
    public void attend(Thinking<?> thinking) {
        attended.add(thinking);
    }

    /** Stops the AIs, without waiting for them, and issues a new token so that their answers count as late. */
    public void revoke() {
        token++;
        attended.forEach(Thinking::stop);
        attended.clear();
    }

    /**
     * Ends the turn, and returns what was played with the time spent and the clocks written on it.
     *
     * @param handsOver whether the other seat is next, which earns the increment
     */
    public Node finish(Seat seat, Node played, Duration at, boolean handsOver) {
        stop(seat, at, handsOver);
        revoke();
        note(Kind.PLAYED, seat, clock.spent());
        Node timed = played.withSpent(clock.spent());
        return game.get().settings().timeControl().total().isPresent() ? timed.withClocks(clock.clocks()) : timed;
    }

    /** What the service says to a take-back. Nothing changes yet. */
    public Ruling<Clocks> clocksAfterTakeBack(Seat seat, GameRecord target) {
        return timer.takeBack(turn(seat, totalsNow()), target);
    }

    /** What the service says to a redo. Nothing changes yet. */
    public Ruling<Clocks> clocksAfterRedo(Seat due, GameRecord target) {
        return timer.redo(turn(due, totalsNow()), target);
    }

    /** Gives up the present turn, as before a take-back: stops its clock and its AIs. */
    public void abandon() {
        pause(ticker.now());
        revoke();
    }

    /** Sets the clocks, which must be standing still, for the turn that the game has now come to. */
    public void set(Clocks totals) {
        atTurnStart = totals;
        Clocks allowances = isTimed()
                ? new Clocks(timer.allowance(turn(Seat.FIRST, totals)), timer.allowance(turn(Seat.SECOND, totals)))
                : null;
        clock = new ClockState(ticker, totals, allowances, null, Duration.ZERO, null);
    }

    /** Keeps an event until the snapshot that it leads to is known. */
    public void note(Kind kind, @Nullable Seat seat) {
        note(kind, seat, Duration.ZERO);
    }

    public void publishEvents(Snapshot snapshot) {
        while (!unpublished.isEmpty()) {
            timer.publish(unpublished.remove().apply(snapshot));
        }
    }

    private void note(Kind kind, @Nullable Seat seat, Duration spent) {
        unpublished.add(snapshot -> new Event(kind, gameId, Optional.ofNullable(seat), spent, snapshot));
    }

    private void stop(Seat seat, Duration at, boolean handsOver) {
        wakeUp.close();
        if (clock.since() != null) {
            note(Kind.CLOCK_STOPPED, seat, clock.spentAt(at));
        }
        clock = clock.stopped(at, charged(seat, at, handsOver));
    }

    private Clocks totalsNow() {
        return clock.running().map(seat -> charged(seat, ticker.now(), false)).orElse(clock.clocks());
    }

    private Clocks charged(Seat seat, Duration at, boolean handsOver) {
        return isTimed() ? timer.charge(turn(seat, atTurnStart), clock.spentAt(at), handsOver) : atTurnStart;
    }

    private boolean isTimed() {
        return game.get().settings().timeControl().isTimed();
    }

    private TimedTurn turn(Seat seat, Clocks totals) {
        GameData data = game.get();
        return TimedTurn.of(gameId, data.settings(), data.record(), seat, totals);
    }
}
