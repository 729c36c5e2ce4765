package gomoku.ai.minimax.eval;

import gomoku.ai.minimax.board.Codes;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Patterns;
import gomoku.ai.minimax.board.Rules;

/**
 * Scores positions and moves, both as sums of {@link Weights} over patterns. The board keeps the position's sum as it
 * goes, so a score costs next to nothing. Instances never change and may be shared.
 */
public final class Evaluation implements Evaluator.Factory {
    /** A difference of this much in a score, or in a move's policy score, is one unit of log-odds. */
    public static final int UNIT = 256;

    /** No score is further from zero. */
    public static final int LIMIT = 24 * UNIT;

    private static final int SCALE = Weights.UNIT / UNIT;
    private static final double WIN_RATE_SCALE = 0.63;

    private final Patterns patterns;
    private final Weights[] weights;
    private final long[] values = new long[Patterns.COUNT];
    private final short[] policyScores = new short[Weights.BUCKETS * Patterns.COUNT];
    private final int[] nearness = new int[2 * Weights.BUCKETS * Features.DISTANCES];

    public Evaluation(Rules rules) {
        this(new Patterns(rules), Weights.shipped(rules, Rules.BLACK), Weights.shipped(rules, Rules.WHITE));
    }

    public Evaluation(Patterns patterns, Weights black, Weights white) {
        this.patterns = patterns;
        this.weights = new Weights[] {black, white};
        compile(Rules.BLACK);
        compile(Rules.WHITE);
    }

    public Patterns patterns() {
        return patterns;
    }

    @Override
    public PatternBoard newBoard(int size) {
        return new PatternBoard(size, patterns, values);
    }

    @Override
    public double winRateScale() {
        return WIN_RATE_SCALE;
    }

    @Override
    public Evaluator evaluator(PatternBoard board) {
        return new Evaluator() {
            @Override
            public int score() {
                return Evaluation.this.score(board);
            }

            @Override
            public void rate(int[] moves, int count, int[] ratings) {
                Evaluation.this.rate(board, moves, count, ratings);
            }
        };
    }

    /** As {@link Evaluator#score}. */
    public int score(PatternBoard board) {
        int side = board.toMove();
        int pressure = Features.pressure(board);
        int sum = Weights.unpack(board.sum(side), Weights.bucket(pressure, 0))
                + Weights.unpack(board.sum(side ^ 1), Weights.bucket(pressure, 1))
                + weights[side].get(Weights.SITUATIONS + Features.situation(board));
        return Math.max(-LIMIT, Math.min(LIMIT, sum / SCALE));
    }

    /** As {@link Evaluator#rate}. */
    public void rate(PatternBoard board, int[] moves, int count, int[] ratings) {
        int side = board.toMove();
        int own = Weights.bucket(Features.pressure(board), 0);
        int other = own + 1;
        int nearOwn = (side * Weights.BUCKETS + own) * Features.DISTANCES;
        int nearOther = nearOwn + Features.DISTANCES;
        int ownLast = board.recent(2);
        int otherLast = board.recent(1);
        for (int i = 0; i < count; i++) {
            int cell = moves[i];
            ratings[i] = policyScores[own * Patterns.COUNT + board.pattern(cell, side)]
                    + policyScores[other * Patterns.COUNT + board.pattern(cell, side ^ 1)]
                    + nearness[nearOwn + Features.distance(cell, ownLast)]
                    + nearness[nearOther + Features.distance(cell, otherLast)];
        }
    }

    /** The part of a move's policy score that comes from what it builds, as one sees it who ignores the opponent. */
    public int attackScore(PatternBoard board, int cell) {
        return policyScores[Weights.bucket(0, 0) * Patterns.COUNT + board.pattern(cell, board.toMove())];
    }

    private void compile(int side) {
        long[] partValues = new long[Features.PARTS];
        long[] partPolicyScores = new long[Features.PARTS];
        for (int part = 0; part < Features.PARTS; part++) {
            partValues[part] = weights[side].packed(Weights.VALUES, part);
            partPolicyScores[part] = weights[side].packed(Weights.POLICY, part);
        }
        int[] parts = new int[Features.PARTS_OF_A_PATTERN];
        for (int code = 0; code < Codes.COUNT; code++) {
            compile(Patterns.of(side, code), parts, partValues, partPolicyScores);
        }
        for (int bucket = 0; bucket < Weights.BUCKETS; bucket++) {
            for (int distance = 0; distance < Features.DISTANCES; distance++) {
                nearness[(side * Weights.BUCKETS + bucket) * Features.DISTANCES + distance] =
                        weights[side].get(Weights.DISTANCES + distance * Weights.BUCKETS + bucket) / SCALE;
            }
        }
    }

    private void compile(int pattern, int[] parts, long[] partValues, long[] partPolicyScores) {
        Features.parts(patterns, pattern, parts);
        long policyScore = 0;
        for (int part : parts) {
            values[pattern] += partValues[part];
            policyScore += partPolicyScores[part];
        }
        for (int bucket = 0; bucket < Weights.BUCKETS; bucket++) {
            policyScores[bucket * Patterns.COUNT + pattern] = (short) (Weights.unpack(policyScore, bucket) / SCALE);
        }
    }
}
