package gomoku.lab.selfplay;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.search.Score;
import gomoku.lab.selfplay.TrainingPosition.Alternative;
import gomoku.lab.selfplay.TrainingPosition.PolicyTarget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A whole game with the search's own scores. Targets are worked out from those when the game is read, so they can be
 * changed without playing again.
 */
public record SelfPlayGame(int size, List<Step> steps) {
    /** TD(lambda): how much of a position's result comes from the later course of the game, and not its own search. */
    private static final double LAMBDA = 0.7;

    /** A move that scores this much below the best gets 1/e of its probability. */
    private static final double POLICY_TEMPERATURE = Evaluation.UNIT / 4.0;

    public record ScoredMove(int cell, int score) {}

    /** The move that was played, and the search's best ones: none for a stone of the opening or a four's block. */
    public record Step(int played, List<ScoredMove> best) {}

    /** Works back from the end, so that each result knows of those after it, as far as the best moves were played. */
    public List<TrainingPosition> positions() {
        int[] moves = steps.stream().mapToInt(Step::played).toArray();
        var positions = new ArrayList<TrainingPosition>();
        double later = Double.NaN;
        for (int ply = moves.length - 1; ply >= 0; ply--) {
            List<ScoredMove> best = steps.get(ply).best();
            double result = 1 - later;
            if (!best.isEmpty()) {
                ScoredMove first = best.get(0);
                double own = Score.winRate(first.score());
                boolean informed = moves[ply] == first.cell() && !Double.isNaN(later) && !Score.isProved(first.score());
                result = informed ? own + LAMBDA * (result - own) : own;
                positions.add(new TrainingPosition(
                        size, Arrays.copyOf(moves, ply), policy(best), result, alternatives(steps.get(ply))));
            }
            later = result;
        }
        Collections.reverse(positions);
        return positions;
    }

    private static List<Alternative> alternatives(Step step) {
        return step.best().stream()
                .filter(move -> move.cell() != step.played())
                .map(move -> new Alternative(move.cell(), Score.winRate(move.score())))
                .toList();
    }

    /** Soft targets: the softmax of the scores. */
    private static List<PolicyTarget> policy(List<ScoredMove> best) {
        int top = best.get(0).score();
        if (Score.isLoss(top)) {
            return List.of();
        }
        double[] odds = best.stream()
                .mapToDouble(move -> StrictMath.exp((move.score() - top) / POLICY_TEMPERATURE))
                .toArray();
        double total = Arrays.stream(odds).sum();
        return IntStream.range(0, odds.length)
                .mapToObj(i -> new PolicyTarget(best.get(i).cell(), odds[i] / total))
                .toList();
    }
}
