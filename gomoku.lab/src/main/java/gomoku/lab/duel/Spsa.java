package gomoku.lab.duel;

import gomoku.lab.selfplay.EngineConfig;
import gomoku.lab.selfplay.SharedJob;
import gomoku.lab.selfplay.Variant;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Tunes parameters by simultaneous perturbation stochastic approximation. In each pair of games every parameter is a
 * step higher for one player and a step lower for the other, at random, and then all move towards the winner's.
 *
 * <p>How far they move depends only on the pair's number and result, so the results are all that has to be stored.
 */
public final class Spsa {
    private static final int PAIRS_IN_A_BATCH = 5;
    private static final int BATCHES_BETWEEN_REPORTS = 50;

    /** A parameter to tune. Its step should be large enough to change the strength by a few Elo. */
    public record Range(String name, double step, int least, int most) {
        double clamp(double value) {
            return Math.max(least, Math.min(most, value));
        }
    }

    /** Plays a pair of games, and returns the wins less the losses of the first set of parameters. */
    public interface Match {
        int play(int pair, Map<String, Integer> first, Map<String, Integer> second);
    }

    private final Map<String, Integer> start;
    private final List<Range> ranges;
    private final double rate;
    private final long seed;
    private final double[] values;
    private final double[] average;
    private int pairsDone;

    /** The rate is the share of its step by which one won game moves a parameter. */
    public Spsa(Map<String, Integer> start, List<Range> ranges, double rate, long seed) {
        this.start = start;
        this.ranges = ranges;
        this.rate = rate;
        this.seed = seed;
        values = ranges.stream()
                .mapToDouble(range -> Objects.requireNonNull(start.get(range.name()), range.name()))
                .toArray();
        average = values.clone();
    }

    /** Tunes the search of a configuration, going on from what the folder holds. */
    public Map<String, Integer> tune(
            Path folder, EngineConfig config, GamePairs games, int mostGames, int threads, PrintStream log)
            throws IOException {
        Match match = (pair, first, second) -> games.play(
                pair, config.with(ParameterFiles.selectivity(first)), config.with(ParameterFiles.selectivity(second)));
        return tune(
                folder, Variant.of(config.classical()) + ", " + config + ", " + games, match, mostGames, threads, log);
    }

    Map<String, Integer> tune(Path folder, String conditions, Match match, int games, int threads, PrintStream log)
            throws IOException {
        String plan = "tuning: " + conditions + ", rate " + rate + ", ranges "
                + Integer.toHexString(ranges.toString().hashCode());
        new SharedJob(folder, "pairs", plan)
                .run(
                        (games - 1) / (2 * PAIRS_IN_A_BATCH) + 1,
                        threads,
                        batch -> {
                            byte[] results = new byte[PAIRS_IN_A_BATCH];
                            for (int i = 0; i < results.length; i++) {
                                int pair = batch * PAIRS_IN_A_BATCH + i;
                                double[] centre = current();
                                results[i] = (byte)
                                        match.play(pair, perturbed(centre, pair, 1), perturbed(centre, pair, -1));
                            }
                            return results;
                        },
                        (batch, results) -> {
                            for (byte result : results) {
                                learn(result);
                            }
                            if ((batch + 1) % BATCHES_BETWEEN_REPORTS == 0) {
                                log.println(2 * pairsDone + " games: " + rounded(average));
                            }
                            return true;
                        });
        return rounded(average);
    }

    private synchronized double[] current() {
        return values.clone();
    }

    /** The values wander with the luck of the games, so the answer is their average, weighted towards the latest. */
    private synchronized void learn(int result) {
        double[] steps = steps(pairsDone++);
        for (int i = 0; i < values.length; i++) {
            values[i] = ranges.get(i).clamp(values[i] + rate * result * steps[i]);
            average[i] += (values[i] - average[i]) * 4 / (pairsDone + 3);
        }
    }

    private Map<String, Integer> perturbed(double[] centre, int pair, int sign) {
        double[] moved = steps(pair);
        Arrays.setAll(moved, i -> ranges.get(i).clamp(centre[i] + sign * moved[i]));
        return rounded(moved);
    }

    private double[] steps(int pair) {
        // The complement keeps these signs apart from the opening, which the same seed and pair choose.
        var random = new SplittableRandom(SharedJob.seed(~seed, pair));
        return ranges.stream()
                .mapToDouble(range -> random.nextBoolean() ? range.step() : -range.step())
                .toArray();
    }

    private Map<String, Integer> rounded(double[] numbers) {
        var parameters = new TreeMap<>(start);
        for (int i = 0; i < numbers.length; i++) {
            parameters.put(ranges.get(i).name(), (int) Math.round(numbers[i]));
        }
        return parameters;
    }
}
