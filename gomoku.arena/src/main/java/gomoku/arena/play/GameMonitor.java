package gomoku.arena.play;

import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.arena.plan.MatchConditions;
import gomoku.support.guard.CallMonitor;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Follows one game's snapshots, and wakes the adjudicator only when there is something to rule on. */
final class GameMonitor {
    /** What a player's first answer may take on top, since it includes starting the player. */
    private static final Duration START_UP = Duration.ofSeconds(5);

    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final MatchConditions conditions;
    private final Set<Seat> started = new HashSet<>();
    private Snapshot latest;
    private long askedAt;
    private boolean isOverdue;
    private Optional<Duration> allowed = Optional.empty();

    GameMonitor(MatchConditions conditions, Snapshot first) {
        this.conditions = conditions;
        latest = first;
        startTiming();
    }

    synchronized void see(Snapshot snapshot) {
        boolean newDecision = snapshot.token() != latest.token();
        latest = snapshot;
        if (newDecision) {
            startTiming();
        }
        if (needsRuling() || isOverdue) {
            notifyAll();
        }
    }

    /** Waits until play has stopped, the move limit is reached, or, if neither shows in the result, a seat is late. */
    synchronized Snapshot awaitRulingDue() throws InterruptedException {
        while (!needsRuling() && !isLate()) {
            wait(POLL_INTERVAL.toMillis());
        }
        return latest;
    }

    /** Why the player that was late in that snapshot fails; empty if it answers, or is still silent after the wait. */
    synchronized Optional<Text> awaitFailure(Snapshot late, Duration timeout) throws InterruptedException {
        isOverdue = true;
        long deadline = CallMonitor.runningNanos() + timeout.toNanos();
        while (!needsRuling() && isAt(late) && deadline - CallMonitor.runningNanos() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - CallMonitor.runningNanos());
        }
        return isAt(late) ? latest.problemText() : Optional.empty();
    }

    private boolean isAt(Snapshot earlier) {
        return latest.state().actionCount() == earlier.state().actionCount();
    }

    boolean reachedMoveLimit(Snapshot snapshot) {
        return snapshot.state().position().moveCount() >= conditions.maxMoves().orElse(Integer.MAX_VALUE);
    }

    private void startTiming() {
        askedAt = CallMonitor.runningNanos();
        boolean first =
                latest.decision().map(decision -> started.add(decision.seat())).orElse(false);
        allowed =
                conditions.moveTime().map(time -> time.plus(conditions.grace()).plus(first ? START_UP : Duration.ZERO));
    }

    private boolean needsRuling() {
        return latest.status() != Snapshot.Status.PLAYING || reachedMoveLimit(latest);
    }

    private boolean isLate() {
        return allowed.filter(time -> CallMonitor.runningNanos() - askedAt > time.toNanos())
                .isPresent();
    }
}
