package gomoku.ai.minimax.solver;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.solver.Solution.Verdict;
import gomoku.ai.minimax.time.NodeCounter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Proves forced wins for the side to move on a board. What it has proved, it remembers from one position to the next. */
public final class ThreatSolver {
    /** A win by at most so many fours is looked for shortest first. */
    private static final int SHORT_RUN = 6;

    /** Once a longer one is found, this many more nodes may go into shortening it. */
    private static final int SHORTENING_NODES = 2000;

    /** Nine puzzles in ten take no more nodes than this. */
    private static final int EASY_NODES = 60_000;

    private final PatternBoard board;
    private final NodeCounter counter;
    private final VcfSearch fours;
    private final VctSearch threats;

    /** A solver whose table takes at most so many bytes. It leaves the board as it finds it. */
    public ThreatSolver(PatternBoard board, Evaluation evaluation, NodeCounter counter, long memory) {
        this.board = board;
        this.counter = counter;
        fours = new VcfSearch(board, counter);
        threats = new VctSearch(board, evaluation, counter, fours, memory);
    }

    /** Looks for a win by continuous fours, until the node counter stops. */
    public Solution byFours() {
        int start = board.ply();
        return solution(finishByFours(), start);
    }

    /** Looks for a win by continuous threats, until the node counter stops. */
    public Solution byThreats() {
        int start = board.ply();
        boolean won = fours.connectedWinIn(VcfSearch.UNLIMITED) > 0
                ? finishByFours()
                : finishByThreats(false) || (!counter.isStopped() && finishByThreats(true));
        return solution(won, start);
    }

    /**
     * Likewise, but a search that turns out to be hard is handed to a network, once the supplier has one. That is slower
     * for each node, and finds long wins in far fewer.
     */
    public Solution byThreats(Supplier<Optional<Evaluator.Factory>> network) {
        for (long nodes = EASY_NODES; ; nodes += nodes / 2) {
            counter.budget(nodes);
            Solution solution = byThreats();
            counter.endBudget();
            if (solution.verdict() != Verdict.UNKNOWN || counter.isStopped()) {
                return solution;
            }
            Optional<Evaluator.Factory> guide = network.get();
            if (guide.isPresent()) {
                threats.guideBy(guide.get());
                return byThreats();
            }
        }
    }

    /** The plies of a win by threats that can be proved in so many nodes, or 0. A later call goes on from there. */
    public int winWithin(long nodes) {
        counter.budget(nodes);
        threats.start(false);
        long proof = threats.settle(true);
        counter.endBudget();
        return Proof.isProved(proof) ? Proof.plies(proof) : 0;
    }

    private Solution solution(boolean won, int start) {
        int[] history = board.history();
        board.rewind(start);
        if (!won) {
            return new Solution(counter.isStopped() ? Verdict.UNKNOWN : Verdict.NONE, List.of());
        }
        return new Solution(
                Verdict.WIN, Arrays.stream(history).skip(start).boxed().toList());
    }

    /** Plays a proof's main line on the board, through to the five, and says whether there is one. */
    private boolean finishByThreats(boolean thorough) {
        threats.start(thorough);
        for (boolean attacking = true; ; attacking = !attacking) {
            long proof = threats.settle(attacking);
            if (!Proof.isProved(proof)) {
                return false;
            }
            if (Proof.move(proof) != Cells.NONE) {
                board.play(Proof.move(proof));
            } else if (attacking) {
                return finishByFours();
            } else {
                board.play(hopelessReply());
                return finishByFours();
            }
        }
    }

    /** Plays a win by fours on the board, through to the five, and says whether there is one. */
    private boolean finishByFours() {
        int plies = 0;
        for (int most = 1; most <= SHORT_RUN && plies == 0; most++) {
            plies = fours.winIn(most);
        }
        boolean shortest = plies > 0;
        plies = plies > 0 ? plies : fours.connectedWinIn(VcfSearch.UNLIMITED);
        plies = plies > 0 ? plies : fours.winIn(VcfSearch.UNLIMITED);
        if (plies == 0) {
            return false;
        }
        for (int cell : shortest ? run(plies) : shortened(run(plies))) {
            board.play(cell);
        }
        if (plies > 1) {
            int reply = hopelessReply();
            boolean foul = board.isFoul(reply, board.toMove());
            board.play(reply);
            if (foul) {
                return true;
            }
        }
        board.play(board.find(board.toMove(), Threat.FIVE, -1));
        return true;
    }

    private int[] shortened(int[] first) {
        counter.budget(SHORTENING_NODES);
        int[] best = first;
        for (int plies; (plies = fours.connectedWinIn(best.length / 2)) > 0 && plies - 2 < best.length; ) {
            best = run(plies);
        }
        counter.endBudget();
        return best;
    }

    /** The last win that was found, up to the four that cannot be stopped. */
    private int[] run(int plies) {
        return IntStream.range(0, plies - 2).map(fours::move).toArray();
    }

    /** What a defender plays when everything loses: the attacker's best point, and a foul only if all are. */
    private int hopelessReply() {
        int side = board.toMove();
        int[] cells = new int[board.size() * board.size()];
        return Arrays.stream(cells, 0, board.empties(cells))
                .boxed()
                .max(Comparator.comparingInt(cell -> board.isFoul(cell, side) ? -1 : board.threat(cell, side ^ 1)))
                .orElseThrow();
    }
}
