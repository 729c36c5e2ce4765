package gomoku.support.play;

import gomoku.api.Ruling;
import gomoku.api.ai.Turn;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import java.nio.file.Path;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The service that plays from users' libraries. It reads a file once, and again when that has changed. */
public interface SeatBooks {
    /** Why the file cannot be a book for games under that rule set and size. This reads it, which can take seconds. */
    Optional<Text> objection(Path file, String ruleId, int size);

    /** The library's lawful answer; empty where it has none, or if the turn is stopped before it has been read. */
    Ruling<Optional<Action>> answer(Path file, Turn turn, RandomGenerator chance);

    /** The same as {@link #objection(Path, String, int)}, for a service that may be missing. */
    static Optional<Text> objection(Optional<SeatBooks> books, Path file, String ruleId, int size) {
        return books.isPresent() ? books.get().objection(file, ruleId, size) : Optional.of(missing());
    }

    static Text missing() {
        return Text.of("No library can be played from, because the bundle gomoku.study is not running.");
    }
}
