package gomoku.api.game;

import gomoku.api.board.Outcome;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** An autosaved game, as a list shows it. */
@ProviderType
public interface SavedGame {
    /** The journal that holds it. */
    Path file();

    /** When it last changed. */
    Instant lastPlayed();

    /** The conditions and players that it would go on with. */
    GameSettings settings();

    /** One line with the players, rules, number of moves and result. */
    String summary();

    /** The players' names, such as "Ann v Bob". */
    String players();

    /** The number of stones and passes. */
    int moveCount();

    /** How it ended; empty if it is unfinished. */
    Optional<Outcome> outcome();
}
