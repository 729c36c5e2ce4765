package gomoku.lab.selfplay;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.SearchRequest;
import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;

/** Makes up positions to start games from: a few stones scattered anywhere, which leave neither side far ahead. */
final class Openings {
    private final Evaluation evaluation;
    private final SearchEngine engine;
    private final PatternBoard board;
    private final SplittableRandom random;

    /** Openings are set up on the board, and scored by the engine. */
    Openings(Evaluation evaluation, SearchEngine engine, PatternBoard board, SplittableRandom random) {
        this.evaluation = evaluation;
        this.engine = engine;
        this.board = board;
        this.random = random;
    }

    /** Sets up an opening, crowded by so many blocking moves, that a search of so many nodes scores within a bound. */
    void setUp(int blockingMoves, long nodes, int mostImbalance) {
        do {
            scatter();
            onlyBlock(blockingMoves);
        } while (imbalance(nodes / 8) > 2 * mostImbalance || imbalance(nodes) > mostImbalance);
    }

    private int imbalance(long nodes) {
        SearchRequest request = new SearchRequest().nodes(nodes).stopEarly().solving(false);
        return Math.abs(engine.search(board.history(), request).get(0).score());
    }

    private void scatter() {
        int size = board.size();
        board.rewind(0);
        int reach = 2 + random.nextInt(3);
        int column = 2 + random.nextInt(size - 4);
        int row = 2 + random.nextInt(size - 4);
        for (int stones = 1 + random.nextInt(7); board.ply() < stones; ) {
            int x = column + random.nextInt(-reach, reach + 1);
            int y = row + random.nextInt(-reach, reach + 1);
            if (Math.min(x, y) >= 0 && Math.max(x, y) < size && board.isEmpty(Cells.of(x, y))) {
                board.play(Cells.of(x, y));
            }
        }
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
