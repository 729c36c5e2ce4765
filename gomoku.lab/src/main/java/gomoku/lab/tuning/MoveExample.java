package gomoku.lab.tuning;

import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.eval.Weights;
import java.util.Arrays;
import java.util.Optional;

/** A position in which the move that the search chose should have the highest policy score. */
final class MoveExample implements Example {
    private static final int TERMS_OF_A_MOVE = 4;

    private final char[] used;
    private final int chosen;

    private MoveExample(char[] used, int chosen) {
        this.used = used;
        this.chosen = chosen;
    }

    /** Empty when the best move is not one of several that the search would list. */
    static Optional<Example> of(Model model, PatternBoard board, int best) {
        int[] cells = new int[board.size() * board.size()];
        int count = new Defences(board).list(cells);
        int side = board.toMove();
        int[] moves = Arrays.stream(cells, 0, count == Defences.UNRESTRICTED ? board.nearby(cells) : count)
                .filter(cell -> !board.isFoul(cell, side))
                .sorted()
                .toArray();
        int chosen = Arrays.binarySearch(moves, best);
        if (chosen < 0 || moves.length < 2) {
            return Optional.empty();
        }
        char[] used = new char[moves.length * TERMS_OF_A_MOVE];
        int end = 0;
        for (int move : moves) {
            for (int owner = 0; owner < 2; owner++) {
                int bucket = Weights.bucket(Features.pressure(board), owner);
                int distance = Features.distance(move, board.recent(2 - owner));
                used[end++] = (char) model.term(Weights.POLICY, board.pattern(move, side ^ owner), bucket);
                used[end++] = (char) model.single(side, Weights.DISTANCES + distance * Weights.BUCKETS + bucket);
            }
        }
        return Optional.of(new MoveExample(used, chosen));
    }

    @Override
    public double measure(double[] terms, double[] gradients) {
        double[] odds = new double[used.length / TERMS_OF_A_MOVE];
        for (int i = 0; i < used.length; i++) {
            odds[i / TERMS_OF_A_MOVE] += terms[used[i]];
        }
        double total = 0;
        for (int move = 0; move < odds.length; move++) {
            odds[move] = Math.exp(odds[move]);
            total += odds[move];
        }
        for (int move = 0; move < odds.length; move++) {
            double error = odds[move] / total - (move == chosen ? 1 : 0);
            for (int i = 0; i < TERMS_OF_A_MOVE; i++) {
                gradients[used[move * TERMS_OF_A_MOVE + i]] += error;
            }
        }
        return -Math.log(odds[chosen] / total);
    }
}
