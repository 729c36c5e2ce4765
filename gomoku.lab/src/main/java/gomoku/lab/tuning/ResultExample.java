package gomoku.lab.tuning;

import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.eval.Weights;
import java.util.HashMap;
import java.util.Map;

/** A position whose score should predict its result. */
final class ResultExample implements Example {
    private final int[] used;
    private final short[] counts;
    private final double result;

    ResultExample(Model model, PatternBoard board, PatternBoard empty, double result) {
        this.result = result;
        Map<Integer, Integer> threatCounts = new HashMap<>();
        threatCounts.put(model.single(board.toMove(), Weights.SITUATIONS + Features.situation(board)), 1);
        count(model, board, board, 1, threatCounts);
        count(model, board, empty, -1, threatCounts);
        threatCounts.values().removeIf(count -> count == 0);
        used = threatCounts.keySet().stream().mapToInt(Integer::intValue).toArray();
        counts = new short[used.length];
        for (int i = 0; i < used.length; i++) {
            counts[i] = threatCounts.getOrDefault(used[i], 0).shortValue();
        }
    }

    private static void count(
            Model model, PatternBoard viewpoint, PatternBoard board, int sign, Map<Integer, Integer> threatCounts) {
        int[] cells = new int[board.size() * board.size()];
        for (int i = board.empties(cells) - 1; i >= 0; i--) {
            for (int owner = 0; owner < 2; owner++) {
                int pattern = board.pattern(cells[i], viewpoint.toMove() ^ owner);
                int bucket = Weights.bucket(Features.pressure(viewpoint), owner);
                threatCounts.merge(model.term(Weights.VALUES, pattern, bucket), sign, Integer::sum);
            }
        }
    }

    @Override
    public double measure(double[] terms, double[] gradients) {
        double score = 0;
        for (int i = 0; i < used.length; i++) {
            score += terms[used[i]] * counts[i];
        }
        double chance = 1 / (1 + Math.exp(-score));
        for (int i = 0; i < used.length; i++) {
            gradients[used[i]] += (chance - result) * counts[i];
        }
        return -result * Math.log(chance + 1e-12) - (1 - result) * Math.log(1 - chance + 1e-12);
    }
}
