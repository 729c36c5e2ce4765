package gomoku.arena.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;

/**
 * Independent results, each a score of 0, 1/4, 1/2, 3/4 or 1: those of game pairs, or of single games. Intervals and
 * the sequential test both rest on the likelihood of a mean, which stays honest where the usual normal approximation
 * does not: after a few games, and when one side wins them all.
 */
public final class ScoreSample {
    public static final ScoreSample EMPTY = of(0, 0, 0, 0, 0);

    private static final int QUARTERS = 4;
    /** Half the 95% point of the chi-square distribution with one degree of freedom. */
    private static final double INTERVAL_MISFIT = 1.920729;

    private static final int HALVINGS = 50;

    private final int[] counts;

    private ScoreSample(int[] counts) {
        this.counts = counts;
    }

    /** A sample from how often each score occurred, the lowest first. */
    public static ScoreSample of(int none, int quarter, int half, int threeQuarters, int all) {
        return new ScoreSample(new int[] {none, quarter, half, threeQuarters, all});
    }

    public ScoreSample with(double score) {
        int[] more = counts.clone();
        more[quarters(score)]++;
        return new ScoreSample(more);
    }

    public ScoreSample plus(ScoreSample other) {
        int[] sum = new int[counts.length];
        Arrays.setAll(sum, i -> counts[i] + other.counts[i]);
        return new ScoreSample(sum);
    }

    public List<Integer> counts() {
        return Arrays.stream(counts).boxed().toList();
    }

    /** How often the score occurred. */
    public int count(double score) {
        return counts[quarters(score)];
    }

    public int size() {
        return Arrays.stream(counts).sum();
    }

    /** The mean score; empty while there are no results. */
    public Optional<Estimate> estimate() {
        if (size() == 0) {
            return Optional.empty();
        }
        double total = 0;
        for (int i = 0; i <= QUARTERS; i++) {
            total += counts[i] * score(i);
        }
        double mean = total / size();
        DoublePredicate plausible = other -> misfit(other) <= INTERVAL_MISFIT;
        return Optional.of(new Estimate(
                mean, mean == 0 ? 0 : boundary(mean, 0, plausible), mean == 1 ? 1 : boundary(mean, 1, plausible)));
    }

    /**
     * How much log-likelihood is lost by insisting on this mean, strictly between 0 and 1. The likeliest distribution
     * with that mean divides each observed frequency by {@code 1 + tilt * (score - mean)}, and the right tilt is the
     * one that makes the loss largest.
     */
    double misfit(double mean) {
        double tilt = boundary(-1 / (1 - mean), 1 / mean, candidate -> slope(mean, candidate) > 0);
        double loss = 0;
        for (int i = 0; i <= QUARTERS; i++) {
            loss += counts[i] == 0 ? 0 : counts[i] * Math.log1p(tilt * (score(i) - mean));
        }
        return loss;
    }

    private double slope(double mean, double tilt) {
        double slope = 0;
        for (int i = 0; i <= QUARTERS; i++) {
            slope += counts[i] == 0 ? 0 : counts[i] * (score(i) - mean) / (1 + tilt * (score(i) - mean));
        }
        return slope;
    }

    /** Bisects for the point where a condition that holds at {@code from} stops holding on the way to {@code to}. */
    private static double boundary(double from, double to, DoublePredicate holds) {
        double inside = from;
        double outside = to;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (inside + outside) / 2;
            if (holds.test(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return (inside + outside) / 2;
    }

    private static int quarters(double score) {
        return (int) Math.round(score * QUARTERS);
    }

    private static double score(int quarters) {
        return (double) quarters / QUARTERS;
    }
}
