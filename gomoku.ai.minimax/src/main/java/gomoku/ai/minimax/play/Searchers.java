package gomoku.ai.minimax.play;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.search.RefereeSearch;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.ai.AiOptions;
import gomoku.api.rules.RuleSet;
import java.util.Optional;
import java.util.function.Function;

/** Chooses the best search that a rule set allows. */
public final class Searchers {
    /** The bytes for tables when the user has not said. */
    public static final long USUAL_MEMORY = 64L << 20;

    private static final int MOST_THREADS = 64;

    private Searchers() {}

    public static Searcher of(RuleSet rules, int size, AiOptions options) {
        return of(rules, size, options, Level.CHAMPION);
    }

    /** Only full strength uses a network: the lower levels have no need of it, and so start at once. */
    static Searcher of(RuleSet rules, int size, AiOptions options, Level level) {
        Optional<Evaluation> evaluation = Evaluations.of(rules);
        if (evaluation.isEmpty()) {
            return new RefereeSearch(rules, size);
        }
        Function<Evaluator.Factory, SearchEngine> engines =
                evaluators -> new SearchEngine(evaluation.get(), evaluators, size, threads(options), memory(options));
        return level == Level.CHAMPION
                ? new FullStrength(Networks.USUAL, evaluation.get(), size, engines)
                : engines.apply(evaluation.get());
    }

    public static int threads(AiOptions options) {
        return Math.min(options.threads(), MOST_THREADS);
    }

    /** The allowance, cut so that two players and the program fit in the heap together. */
    public static long memory(AiOptions options) {
        return Math.min(
                options.memory().orElse(USUAL_MEMORY), Runtime.getRuntime().maxMemory() / 4);
    }
}
