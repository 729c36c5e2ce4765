package gomoku.api.library;

import gomoku.api.board.Move;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** What the library knows of one position. */
@ProviderType
public interface Exploration {
    /** The games that reach it. */
    ResultCounts total();

    /**
     * The games that played each move there, the commonest first and in the orientation of the position that was asked
     * about. Moves that lead to the same position are one.
     */
    Map<Move, ResultCounts> moves();
}
