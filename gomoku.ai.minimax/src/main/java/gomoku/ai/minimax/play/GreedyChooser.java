package gomoku.ai.minimax.play;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.Optional;
import java.util.SplittableRandom;

/** Chooses a move by its policy score alone, without a search. */
final class GreedyChooser {
    private final Evaluation evaluation;
    private final PatternBoard board;

    GreedyChooser(Evaluation evaluation, int size) {
        this.evaluation = evaluation;
        board = evaluation.newBoard(size);
    }

    /**
     * The move that looks best. Empty when there is a five to complete or to block, which nobody overlooks, and when no
     * lawful point is near a stone.
     *
     * @param ignoresOpponent whether to see only the player's own lines
     */
    Optional<Point> choose(Position position, boolean ignoresOpponent, int noise, SplittableRandom random) {
        board.load(Histories.of(position));
        int side = board.toMove();
        if (((board.threatCounts(side) | board.threatCounts(side ^ 1)) & ThreatCounts.FIVE) != 0) {
            return Optional.empty();
        }
        int winning = new Tactics(board).winningPoint(side);
        if (winning != Cells.NONE) {
            return Optional.of(Cells.point(winning));
        }
        int[] cells = new int[board.size() * board.size()];
        int count = ignoresOpponent ? Defences.UNRESTRICTED : new Defences(board).list(cells);
        if (count <= 0) {
            count = board.nearby(cells);
        }
        int[] ratings = new int[count];
        evaluation.rate(board, cells, count, ratings);
        Optional<Point> choice = Optional.empty();
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            int appeal = (ignoresOpponent ? evaluation.attackScore(board, cells[i]) : ratings[i])
                    + random.nextInt(noise + 1);
            if (appeal > best && !board.isFoul(cells[i], side)) {
                best = appeal;
                choice = Optional.of(Cells.point(cells[i]));
            }
        }
        return choice;
    }
}
