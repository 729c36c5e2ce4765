package gomoku.arena.openings;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.study.analysis.Analyser;
import gomoku.study.analysis.AnalysisResult;
import java.time.Duration;
import java.util.OptionalDouble;

/**
 * Asks an AI. The search is cut off by its node count and not by time, and each starts afresh, so that a position gets
 * the same verdict on a fast machine and a busy one.
 */
public final class SearchEvaluator implements OpeningEvaluator {
    private static final long ENOUGH_NODES = 4_000;
    /** A search that is this far from even is not worth going on with. */
    private static final double DECISIVE_LEAD = 0.35;

    /** An AI that gives no win rate this many times in a row is not asked again. */
    private static final int MOST_MISSES = 3;

    private static final int DEPTH_TO_TRUST = 3;
    private static final Budget BUDGET = Budget.of(Duration.ofSeconds(5));
    private static final AiOptions OPTIONS = AiOptions.DEFAULT.withSeed(0).withMemory(1 << 20);

    private final AiRunner runner;
    private final String aiId;
    private int misses;

    public SearchEvaluator(AiRunner runner, String aiId) {
        this.runner = runner;
        this.aiId = aiId;
    }

    @Override
    public OptionalDouble winRate(Referee referee, GameState state) throws InterruptedException {
        OptionalDouble rate = misses < MOST_MISSES ? ask(referee, state) : OptionalDouble.empty();
        misses = rate.isPresent() ? 0 : Math.min(misses + 1, MOST_MISSES);
        return rate;
    }

    private OptionalDouble ask(Referee referee, GameState state) throws InterruptedException {
        try (Analyser analyser = new Analyser(runner, aiId, OPTIONS)) {
            Ruling<AnalysisResult> result = analyser.analyseUntil(
                            referee, state, BUDGET, lines -> settles(lines.get(0)))
                    .await();
            return result.isRefused()
                    ? OptionalDouble.empty()
                    : result.value().best().map(Thought::winRate).orElse(OptionalDouble.empty());
        }
    }

    private static boolean settles(Thought thought) {
        return thought.winRate().isEmpty()
                || thought.nodes() >= ENOUGH_NODES
                || (thought.depth() >= DEPTH_TO_TRUST
                        && Math.abs(thought.winRate().getAsDouble() - 0.5) > DECISIVE_LEAD);
    }
}
