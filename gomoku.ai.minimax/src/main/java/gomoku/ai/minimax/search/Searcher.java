package gomoku.ai.minimax.search;

import gomoku.api.board.Position;
import java.util.List;
import java.util.Optional;

/** Finds the best moves under one rule set, on one size of board. */
public interface Searcher {
    /** Returns the best lines of a position that is not over, best first: at least one, however soon it is stopped. */
    List<PvLine> search(Position position, SearchRequest request);

    /** What the user should know if the running search, or else the last one, is below full strength. */
    default Optional<String> caveat() {
        return Optional.empty();
    }
}
