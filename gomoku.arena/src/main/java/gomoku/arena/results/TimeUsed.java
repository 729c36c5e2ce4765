package gomoku.arena.results;

import java.util.OptionalDouble;

/** The time that a player spent on a number of its own decisions. */
public record TimeUsed(long moves, long millis) {
    public static final TimeUsed NONE = new TimeUsed(0, 0);

    public TimeUsed plus(TimeUsed other) {
        return new TimeUsed(moves + other.moves, millis + other.millis);
    }

    public OptionalDouble meanMillis() {
        return moves == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) millis / moves);
    }
}
