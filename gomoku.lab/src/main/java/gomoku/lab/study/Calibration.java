package gomoku.lab.study;

import gomoku.api.rules.RuleSet;
import gomoku.rules.gomoku.Caro;
import gomoku.rules.gomoku.CaroExact;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.omok.Omok;
import gomoku.rules.renju.Renju;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Compares the engine's win rates with how its games against itself end. Arguments: games a rule, nodes a move, seed,
 * and the ids of some rules if not all are wanted.
 * With {@code -Dgomoku.minimax.networks=none} it measures the classical evaluation.
 */
public final class Calibration {
    private static final int BANDS = 5;

    /** What was predicted for the side to move, and what it scored. */
    private record Forecast(double rate, double result) {
        /** The log loss, were the odds' logarithm multiplied by the factor. */
        double loss(double factor) {
            double scaled = 1 / (1 + Math.pow((1 - rate) / rate, factor));
            double bounded = Math.max(1e-6, Math.min(1 - 1e-6, scaled));
            return -result * Math.log(bounded) - (1 - result) * Math.log(1 - bounded);
        }
    }

    private Calibration() {}

    public static void main(String[] arguments) {
        int games = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 300;
        long nodes = arguments.length > 1 ? Long.parseLong(arguments[1]) : 2_000;
        long seed = arguments.length > 2 ? Long.parseLong(arguments[2]) : 2;
        for (RuleSet rules :
                List.of(new Freestyle(), new Standard(), new Renju(), new Omok(), new Caro(), new CaroExact())) {
            if (arguments.length > 3 && Stream.of(arguments).noneMatch(rules.id()::equals)) {
                continue;
            }
            List<Forecast> forecasts = Stream.generate(new OwnGames(rules, nodes, seed)::next)
                    .limit(games)
                    .flatMap(Calibration::forecasts)
                    .toList();
            System.out.printf(Locale.ROOT, "%s: %d games, %d positions%n", rules.id(), games, forecasts.size());
            print(forecasts);
        }
    }

    private static Stream<Forecast> forecasts(OwnGames.Played game) {
        return game.moments().stream().flatMap(moment -> {
            double result = game.winner()
                    .map(winner -> winner == moment.position().toMove() ? 1.0 : 0.0)
                    .orElse(0.5);
            return moment.winRate().stream().mapToObj(rate -> new Forecast(rate, result));
        });
    }

    private static void print(List<Forecast> forecasts) {
        forecasts.stream()
                .collect(Collectors.groupingBy(
                        forecast -> Math.min(BANDS - 1, (int) (forecast.rate() * BANDS)),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .forEach(band -> System.out.printf(
                        Locale.ROOT,
                        "  said %4.1f%%, scored %4.1f%% (%d positions)%n",
                        100 * band.stream().collect(Collectors.averagingDouble(Forecast::rate)),
                        100 * band.stream().collect(Collectors.averagingDouble(Forecast::result)),
                        band.size()));
        double best = DoubleStream.iterate(0.2, factor -> factor < 3, factor -> factor + 0.02)
                .boxed()
                .min(Comparator.comparingDouble(factor -> forecasts.stream()
                        .mapToDouble(forecast -> forecast.loss(factor))
                        .sum()))
                .orElseThrow();
        System.out.printf(Locale.ROOT, "  the fit is best with the scale multiplied by %.2f%n", best);
    }
}
