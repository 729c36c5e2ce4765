package gomoku.api.study;

import gomoku.api.Ruling;
import gomoku.api.record.GameRecord;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.osgi.annotation.versioning.ProviderType;

/** The service that goes through games and finds their mistakes. */
@ProviderType
public interface Reviewer {
    /** The time that an average position gets, unless the user says otherwise. */
    Duration USUAL_TIME = Duration.ofMillis(500);

    /** The fall of the win rate, in percentage points, from which a move is usually called a mistake. */
    int USUAL_THRESHOLD = 15;

    /**
     * Reviews the game as played, on the caller's thread, with the strongest AI that is installed.
     *
     * @param progress hears the part that is done, from 0 to 1
     * @param cancelled ends the review with a refusal soon after it turns true
     */
    Ruling<Review> review(GameRecord game, Duration timePerMove, DoubleConsumer progress, BooleanSupplier cancelled);

    /**
     * As {@link #review}, but one that is stopped returns what it has done, unless that is nothing. If the game holds
     * such an unfinished review, made with no less time, this goes on from there.
     */
    Ruling<Review> reviewUntil(GameRecord game, Duration timePerMove, DoubleConsumer progress, BooleanSupplier stopped);

    /** The review that {@link Review#writeInto} left in a record, as far as its moves are still there. */
    Optional<Review> storedIn(GameRecord record);
}
