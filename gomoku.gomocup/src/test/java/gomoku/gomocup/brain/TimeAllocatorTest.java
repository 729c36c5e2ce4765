package gomoku.gomocup.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeAllocatorTest {
    private final TimeAllocator allocator = new TimeAllocator(Optional.empty());

    @ParameterizedTest
    @ValueSource(longs = {0, 10, 50, 100, 250, 1000, 30_000})
    void theAnswerLeavesWithinTheTurn(long turn) {
        allocator.turnLimit(turn);
        assertTrue(limit(0) <= turn * 9 / 10 || limit(0) <= turn - 100, "cold: " + limit(0));
        allocator.spend(Duration.ZERO);
        assertTrue(limit(0) <= turn * 9 / 10 || limit(0) <= turn - 15, "warm: " + limit(0));
        assertTrue(limit(0) >= Math.max(turn / 2, turn * 9 / 10 - 15), "most of a turn is used: " + limit(0));
    }

    @Test
    void theTimeThatAQuestionHasWaitedIsTakenOff() {
        allocator.turnLimit(2000);
        assertEquals(limit(0) - 700, limit(700));
    }

    @Test
    void aMatchLimitOfZeroIsNoLimit() {
        allocator.turnLimit(1000);
        long unlimited = limit(0);
        allocator.matchLimit(0);
        allocator.timeLeft(Integer.MAX_VALUE);
        assertEquals(unlimited, limit(0));
        allocator.timeLeft(-500);
        assertEquals(unlimited, limit(0));
    }

    @Test
    void anOverdrawnClockMeansMoveAtOnce() {
        allocator.turnLimit(5000);
        allocator.matchLimit(60_000);
        allocator.timeLeft(-20);
        assertEquals(0, limit(0));
    }

    @Test
    void theClockLastsALongGameEvenIfTheManagerNeverReportsIt() {
        allocator.turnLimit(5000);
        allocator.matchLimit(10_000);
        long first = limit(0);
        long spent = 0;
        for (int move = 0; move < 60; move++) {
            long time = limit(0);
            spent += time;
            allocator.spend(Duration.ofMillis(time));
        }
        assertTrue(spent < 10_000, "spent " + spent);
        allocator.newGame();
        assertEquals(first, limit(0));
    }

    private long limit(long waited) {
        return allocator.budget(Duration.ofMillis(waited), false).limit().toMillis();
    }
}
