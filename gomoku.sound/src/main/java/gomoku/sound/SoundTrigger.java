package gomoku.sound;

import gomoku.api.Subscription;
import gomoku.api.board.Outcome;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows one game, and says when a sound is due. It runs on the game's loop, so it only compares snapshots. */
final class SoundTrigger implements Subscription {
    private static final Duration LOW_TIME = Duration.ofSeconds(10);

    private final Consumer<Sound> play;
    private final ScheduledExecutorService timer;

    private @Nullable Snapshot last;
    private @Nullable Future<?> warning;
    private boolean closed;

    SoundTrigger(Consumer<Sound> play, ScheduledExecutorService timer) {
        this.play = play;
        this.timer = timer;
    }

    /** The first snapshot is silent: a game that is opened has not just been played. */
    synchronized void accept(Snapshot now) {
        if (closed) {
            return;
        }
        if (last != null) {
            if (now.state().actionCount() > last.state().actionCount()
                    && now.state().lastAction().flatMap(Action::point).isPresent()) {
                play.accept(Sound.CLICK);
            }
            if (last.outcome().isEmpty()) {
                now.outcome().ifPresent(outcome -> play.accept(ending(now, outcome)));
            }
        }
        last = now;
        cancelWarning();
        now.runningClock()
                .filter(now.settings()::isHuman)
                .flatMap(now::timeLeft)
                .ifPresent(left -> warnWhenLow(left, now.settings().timeControl()));
    }

    /** The sad tune is for a person who has lost to the computer. Between two people, one of them has won. */
    private static Sound ending(Snapshot now, Outcome outcome) {
        return outcome.winner()
                .map(now.state()::seatOf)
                .map(winner -> !now.settings().isHuman(winner) && now.settings().isHuman(winner.other())
                        ? Sound.LOSS
                        : Sound.WIN)
                .orElse(Sound.DRAW);
    }

    /** Warns as the clock passes ten seconds, or the last third of a shorter allowance. */
    private void warnWhenLow(Duration left, TimeControl control) {
        Duration low = Stream.concat(control.total().stream(), control.moveLimit().stream())
                .map(allowance -> allowance.dividedBy(3))
                .reduce(LOW_TIME, (one, other) -> Collections.min(List.of(one, other)));
        if (left.compareTo(low) > 0) {
            warning = timer.schedule(
                    () -> play.accept(Sound.LOW_TIME), left.minus(low).toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    private void cancelWarning() {
        if (warning != null) {
            warning.cancel(false);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        cancelWarning();
    }
}
