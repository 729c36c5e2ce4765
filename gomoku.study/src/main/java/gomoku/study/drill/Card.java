package gomoku.study.drill;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A position's place in a Leitner system: a miss puts it in box 0, and a right answer when it is due in the next. */
record Card(int box, Instant asked) {
    /** The "day" is short, so that an evening's lines are due by the next. */
    private static final List<Duration> INTERVALS = List.of(
            Duration.ZERO,
            Duration.ofMinutes(10),
            Duration.ofHours(16),
            Duration.ofDays(3),
            Duration.ofDays(7),
            Duration.ofDays(21),
            Duration.ofDays(60));

    private static final int BOX_IF_KNOWN_AT_ONCE = 2;

    static Card first(boolean isRight, Instant now) {
        return new Card(isRight ? BOX_IF_KNOWN_AT_ONCE : 0, now);
    }

    /** The moves on the way to other lines are answered all the time, which says nothing about keeping them. */
    Card after(boolean isRight, Instant now) {
        if (!isRight) {
            return new Card(0, now);
        }
        return isDue(now) ? new Card(Math.min(box + 1, INTERVALS.size() - 1), now) : this;
    }

    Mastery mastery(Instant now) {
        if (box == 0) {
            return Mastery.MISSED;
        }
        return isDue(now) ? Mastery.DUE : box == 1 ? Mastery.RELEARNT : Mastery.KNOWN;
    }

    private boolean isDue(Instant now) {
        return box == 0 || Duration.between(asked, now).compareTo(INTERVALS.get(box)) >= 0;
    }
}
