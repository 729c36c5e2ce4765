package gomoku.ai.minimax.negotiation;

import gomoku.ai.minimax.search.SearchRequest;

/** What a player may spend on one decision, and how well it judges. */
public interface Effort {
    /** A new request within the player's limits and the time for the decision. */
    SearchRequest request();

    /** The nodes for the next of so many equal parts of the work that is left. */
    long nodes(int parts);

    /** Whether the answer is due at once. */
    boolean isSpent();

    /** The most that the player may misjudge a score by. */
    int noise();
}
