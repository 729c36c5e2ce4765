package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluator;
import java.util.List;
import java.util.function.Function;

/** What one engine's threads share, besides the hash table. */
final class Team {
    /** A finished depth, with the root's moves as it left them. */
    record Iteration(int depth, List<RootMove> moves) {
        static final Iteration NONE = new Iteration(0, List.of());
    }

    final Function<PatternBoard, Evaluator> evaluators;
    final CorrectionHistory corrections;
    final BusyTable busy;
    private volatile Iteration deepest = Iteration.NONE;

    Team(Evaluator.Factory evaluators, Selectivity selectivity, int threads) {
        this.evaluators = evaluators.sharedBy(threads);
        corrections = new CorrectionHistory(selectivity);
        busy = new BusyTable(threads);
    }

    void startSearch() {
        corrections.startSearch();
        deepest = Iteration.NONE;
    }

    /** The deepest iteration that any thread has finished. Its moves must be copied before they are changed. */
    Iteration deepest() {
        return deepest;
    }

    /** Takes note of a finished depth, unless another thread was there first. */
    synchronized void finish(int depth, List<RootMove> moves) {
        if (depth > deepest.depth()) {
            deepest = new Iteration(depth, RootMove.copies(moves));
        }
    }
}
