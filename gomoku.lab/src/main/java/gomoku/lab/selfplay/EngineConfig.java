package gomoku.lab.selfplay;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.network.NeuralNetwork;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.Selectivity;
import java.util.Arrays;

/**
 * All that decides how the engine plays under one rule.
 *
 * @param classical the classical evaluation, which the threat solver always uses
 * @param name tells different evaluations apart in the plan of a {@link SharedJob}
 */
public record EngineConfig(Evaluation classical, Evaluator.Factory evaluators, Selectivity selectivity, String name) {
    private static final long MEMORY = 16 << 20;

    public static EngineConfig of(Evaluation classical) {
        return new EngineConfig(classical, classical, Selectivity.of(classical), "classical");
    }

    /** Nothing in the lab's games shows a win rate, so the network's scale for those does not matter. */
    public static EngineConfig of(Evaluation classical, NetworkFile file) {
        var network = new NeuralNetwork(classical.patterns(), file, 1);
        String name = "network " + Integer.toHexString(Arrays.hashCode(file.bytes()));
        return new EngineConfig(classical, network, Selectivity.of(network), name);
    }

    public EngineConfig with(Selectivity other) {
        return new EngineConfig(classical, evaluators, other, name);
    }

    /** An engine on one thread, which remembers no earlier game. */
    public SearchEngine newEngine(int size) {
        return new SearchEngine(classical, evaluators, selectivity, size, 1, MEMORY);
    }

    @Override
    public String toString() {
        return name + ", search "
                + Integer.toHexString(selectivity.parameters().toString().hashCode());
    }
}
