package gomoku.ai.minimax.book;

/**
 * What the book knows of one position.
 *
 * @param score the search's score for Black
 * @param percent Black's win rate, as it is shown to people
 * @param nodes how many were spent on it
 * @param rankedMoves the positions after so many of the best moves are in the book too
 */
public record BookEntry(int score, int percent, int nodes, int rankedMoves) {
    /** Of two entries for one position, the one that took more work. */
    public BookEntry orDeeper(BookEntry other) {
        return other.nodes > nodes ? other : this;
    }
}
