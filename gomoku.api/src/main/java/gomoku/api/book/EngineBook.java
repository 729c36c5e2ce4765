package gomoku.api.book;

import gomoku.api.board.Position;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** A service that knows the first moves of a game, and how they stand. Any thread may ask it. */
@ProviderType
public interface EngineBook {
    /**
     * The moves that lead to a position of the book, however that was reached and however the board is turned. The best
     * for the side to move comes first, and moves that mirror each other are one.
     */
    List<BookMove> moves(String ruleId, Position position);
}
