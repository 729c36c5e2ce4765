package gomoku.api.format;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** What a file says about one game, for lists and searches. No move has been checked. What is unknown is empty text. */
@ProviderType
public interface GameHeader {
    /** The player who held the colour after any swaps. */
    String name(Colour colour);

    /** The result that the file states. Replaying the game may show one where it states none. */
    Optional<Outcome> result();

    /** The number of stones and passes in the game as played. */
    int moveCount();

    /** As SGF's DT has it, such as "2024-01-02", "2024-01" or "2024". */
    String date();

    /** The tournament or match. */
    String event();

    /** The name of the game's file inside an archive. */
    String archiveEntry();
}
