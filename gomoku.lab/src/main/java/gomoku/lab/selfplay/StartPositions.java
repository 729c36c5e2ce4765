package gomoku.lab.selfplay;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.SearchRequest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** Makes up the positions that the lab's games start from. */
public final class StartPositions {
    /** The 26 renju openings, as the second and third stones' steps from the centre: 13 direct, and 13 indirect. */
    static final List<List<Integer>> RENJU_OPENINGS = renjuOpenings();

    private static final double RENJU_SHARE = 0.25;
    private static final double SWAP2_SHARE = 0.2;

    /** Quick games seldom last, so this share of them starts on a board that is already crowded. */
    private static final double CROWDED_SHARE = 0.15;

    private static final int MOST_BLOCKING_MOVES = 120;
    private static final int MOST_TRAINING_IMBALANCE = 2 * Evaluation.UNIT;
    private static final int MOST_MATCH_IMBALANCE = Evaluation.UNIT / 2;
    private static final long MATCH_NODES = 4000;

    /** Of so many random proposals under an opening rule, the most balanced is taken. */
    private static final int PROPOSALS = 4;

    private final Evaluation evaluation;
    private final SearchEngine engine;
    private final PatternBoard board;
    private final SplittableRandom random;

    public StartPositions(EngineConfig config, int size, SplittableRandom random) {
        this.random = random;
        evaluation = config.classical();
        engine = config.newEngine(size);
        board = evaluation.newBoard(size);
    }

    /** A few scattered stones that leave the sides nearly level. */
    public int[] forMatch() {
        return scattered(0, MATCH_NODES, MOST_MATCH_IMBALANCE);
    }

    /** A start of any kind that real games have, judged by searches of so many nodes. */
    int[] forTraining(long nodes) {
        double kind = random.nextDouble();
        if (kind < RENJU_SHARE) {
            List<Integer> opening = RENJU_OPENINGS.get(random.nextInt(RENJU_OPENINGS.size()));
            int more = random.nextInt(3);
            return mostBalanced(() -> renju(opening, more), nodes);
        }
        if (kind < RENJU_SHARE + SWAP2_SHARE) {
            int stones = random.nextBoolean() ? 3 : 5;
            return mostBalanced(() -> scatter(stones, 0, 2 + random.nextInt(5)), nodes);
        }
        int latest = Math.min(MOST_BLOCKING_MOVES, 2 * board.size() * board.size() / 3);
        return scattered(kind < 1 - CROWDED_SHARE ? 0 : random.nextInt(latest), nodes, MOST_TRAINING_IMBALANCE);
    }

    private int[] scattered(int blockingMoves, long nodes, int mostImbalance) {
        do {
            scatter(1 + random.nextInt(7), 2, 2 + random.nextInt(3));
            onlyBlock(blockingMoves);
        } while (imbalance(nodes / 8) > 2 * mostImbalance || imbalance(nodes) > mostImbalance);
        return board.history();
    }

    private int[] mostBalanced(Runnable proposer, long nodes) {
        int[] best = {};
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < PROPOSALS; i++) {
            proposer.run();
            int imbalance = imbalance(nodes);
            if (imbalance < least) {
                least = imbalance;
                best = board.history();
            }
        }
        return best;
    }

    private int imbalance(long nodes) {
        SearchRequest request = new SearchRequest().nodes(nodes).stopEarly().solving(false);
        return Math.abs(engine.search(board.history(), request).get(0).score());
    }

    private void renju(List<Integer> opening, int moreStones) {
        int middle = board.size() / 2;
        int centre = Cells.of(middle, middle);
        board.load(new int[] {centre, centre + opening.get(0), centre + opening.get(1)});
        addStones(moreStones, middle, middle, 3);
    }

    /** Stones around a point that keeps a margin to the edge. */
    private void scatter(int stones, int margin, int reach) {
        board.rewind(0);
        int end = board.size() - margin;
        addStones(stones, random.nextInt(margin, end), random.nextInt(margin, end), reach);
    }

    private void addStones(int stones, int column, int row, int reach) {
        for (int end = board.ply() + stones; board.ply() < end; ) {
            int x = column + random.nextInt(-reach, reach + 1);
            int y = row + random.nextInt(-reach, reach + 1);
            if (Math.min(x, y) >= 0 && Math.max(x, y) < board.size() && board.isEmpty(Cells.of(x, y))) {
                board.play(Cells.of(x, y));
            }
        }
    }

    /** The third stone lies within two steps of the centre, on one side of the line through the first two. */
    private static List<List<Integer>> renjuOpenings() {
        var openings = new ArrayList<List<Integer>>();
        for (int slant = 0; slant <= 1; slant++) {
            int second = Cells.of(slant, 1);
            for (int y = -2; y <= 2; y++) {
                for (int x = slant * y; x <= 2; x++) {
                    if (Cells.of(x, y) != 0 && Cells.of(x, y) != second) {
                        openings.add(List.of(second, Cells.of(x, y)));
                    }
                }
            }
        }
        return List.copyOf(openings);
    }

    /** Each side takes the point that the other would like best, for so many moves or until a win is in sight. */
    private void onlyBlock(int moves) {
        int[] cells = new int[board.size() * board.size()];
        var tactics = new Tactics(board);
        for (int move = 0; move < moves && tactics.evidentWin() == 0; move++) {
            int side = board.toMove();
            board.play(Cells.NONE);
            int choice = Arrays.stream(cells, 0, board.nearby(cells))
                    .filter(cell -> !board.isFoul(cell, side))
                    .boxed()
                    .max(Comparator.comparingInt(cell ->
                            board.threat(cell, side ^ 1) * Evaluation.LIMIT + evaluation.attackScore(board, cell)))
                    .orElseThrow();
            board.undo();
            board.play(choice);
        }
    }
}
