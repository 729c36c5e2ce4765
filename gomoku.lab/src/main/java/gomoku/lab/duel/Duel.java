package gomoku.lab.duel;

import gomoku.arena.stats.Estimate;
import gomoku.arena.stats.ScoreSample;
import gomoku.arena.stats.Sprt;
import gomoku.lab.selfplay.EngineConfig;
import gomoku.lab.selfplay.SharedJob;
import gomoku.lab.selfplay.Variant;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** A match between two configurations of the engine, which may end early by a sequential test. */
public final class Duel {
    private static final int PAIRS_IN_A_BATCH = 10;

    private final EngineConfig first;
    private final EngineConfig second;
    private final GamePairs games;
    private final Optional<Sprt> test;
    private ScoreSample pairs = ScoreSample.EMPTY;

    public Duel(EngineConfig first, EngineConfig second, GamePairs games, Optional<Sprt> test) {
        this.first = first;
        this.second = second;
        this.games = games;
        this.test = test;
    }

    /** Plays what the folder lacks. The test reads the pairs in their order, so quick games do not get a head start. */
    public void play(Path folder, int mostGames, int threads, PrintStream log) throws IOException {
        int distinct = games.distinctPairs();
        int wanted = Math.min(distinct, (mostGames + 1) / 2);
        if (2L * wanted < mostGames) {
            log.println("The openings last for " + 2 * wanted
                    + " games. Under a limit in nodes, more would only repeat them.");
        }
        int batch = Math.min(PAIRS_IN_A_BATCH, wanted);
        String plan = "duel in batches of " + batch + ": " + Variant.of(first.classical()) + ", " + first + " against "
                + second + ", " + games;
        new SharedJob(folder, "pairs", plan)
                .run(
                        (wanted - 1) / batch + 1,
                        threads,
                        number -> {
                            byte[] results = new byte[Math.min(batch, distinct - number * batch)];
                            for (int i = 0; i < results.length; i++) {
                                results[i] = (byte) games.play(number * batch + i, first, second);
                            }
                            return results;
                        },
                        (number, results) -> {
                            for (byte result : results) {
                                pairs = pairs.with((result + 2) / 4.0);
                            }
                            log.println(standing());
                            return test.map(sprt -> sprt.verdict(pairs) == Sprt.Verdict.UNDECIDED)
                                    .orElse(true);
                        });
    }

    private String standing() {
        Estimate score = pairs.estimate().orElseThrow();
        Estimate elo = score.asElo();
        return String.format(
                Locale.ROOT,
                "%d games: %.1f%%, %+.0f Elo (%+.0f to %+.0f), pairs %s%s",
                2 * pairs.size(),
                100 * score.value(),
                elo.value(),
                elo.low(),
                elo.high(),
                pairs.counts(),
                test.map(sprt -> String.format(Locale.ROOT, ", LLR %.2f: %s", sprt.llr(pairs), sprt.verdict(pairs)))
                        .orElse(""));
    }
}
