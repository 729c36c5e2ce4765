package gomoku.api.analysis;

import gomoku.api.ai.Thought;
import gomoku.api.board.PositionKey;

/**
 * What one source holds of one position.
 *
 * @param position the {@link PositionKey#hash()}
 * @param source an AI's id, {@link #SOLVER} or {@link #IMPORTED}
 * @param thought for the side to move, with its line, which may be empty, in the canonical orientation
 */
public record StoredResult(long position, String source, Thought thought) {
    /** The source of what the threat solver has proved. */
    public static final String SOLVER = "(solver)";

    /** The source of what came from another program's file. It may have been entered by hand, and proves nothing. */
    public static final String IMPORTED = "(imported)";

    /** Stands in {@link Thought#winIn()} when the length is not known. No game is as long as this, or longer. */
    public static final int UNKNOWN_LENGTH = 1000;

    private static final int PROOF_WEIGHT = 1_000_000;

    /** The {@linkplain #weight(Thought) weight} of its thought. */
    public int weight() {
        return weight(thought);
    }

    /** Orders the results of a position: a proof outweighs an estimate, a shorter proof a longer, and depth the rest. */
    public static int weight(Thought thought) {
        int merit = thought.winIn().isPresent()
                ? PROOF_WEIGHT - Math.abs(thought.winIn().getAsInt())
                : Math.min(thought.depth(), UNKNOWN_LENGTH);
        return 2 * merit + (thought.line().isEmpty() ? 0 : 1);
    }
}
