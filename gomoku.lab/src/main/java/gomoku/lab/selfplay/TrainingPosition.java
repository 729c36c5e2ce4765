package gomoku.lab.selfplay;

import gomoku.ai.minimax.board.Cells;
import java.util.List;

/** One position of a self-played game, with the targets that an evaluation should learn for it. */
public final class TrainingPosition {
    /** A move that the search liked, and the probability that the policy should give it. */
    public record PolicyTarget(int cell, double probability) {}

    /** A move that the search scored and the game did not take, with the expected result for the side that makes it. */
    public record Alternative(int cell, double result) {}

    public final int size;

    /** The moves that led to the position, as the engine's cells. */
    public final int[] history;

    /** Best first. Empty when all moves lose, since the search's choice among those teaches nothing. */
    public final List<PolicyTarget> policy;

    /** The expected result for the side to move, from 0 to 1. */
    public final double result;

    public final List<Alternative> alternatives;

    TrainingPosition(
            int size, int[] history, List<PolicyTarget> policy, double result, List<Alternative> alternatives) {
        this.size = size;
        this.history = history;
        this.policy = policy;
        this.result = result;
        this.alternatives = alternatives;
    }

    /** The move that the search chose, or {@link Cells#NONE}. */
    public int best() {
        return policy.isEmpty() ? Cells.NONE : policy.get(0).cell();
    }
}
