package gomoku.ai.minimax.play;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.network.NeuralNetwork;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.board.Position;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The engine with its strongest evaluation. In a new process the network takes a second or two to get ready, so
 * until then a search that would be mostly over by that time is made with the classical evaluation.
 */
final class FullStrength implements Searcher {
    private static final Duration WORTH_THE_WAIT = Duration.ofSeconds(4);

    private final Networks networks;
    private final Evaluation evaluation;
    private final int size;
    private final Function<Evaluator.Factory, SearchEngine> engines;
    private Evaluator.@Nullable Factory evaluators;
    private @Nullable SearchEngine engine;

    FullStrength(
            Networks networks, Evaluation evaluation, int size, Function<Evaluator.Factory, SearchEngine> engines) {
        this.networks = networks;
        this.evaluation = evaluation;
        this.size = size;
        this.engines = engines;
    }

    @Override
    public List<PvLine> search(Position position, SearchRequest request) {
        boolean ready = networks.getReady(evaluation, size) || evaluators instanceof NeuralNetwork;
        Evaluator.Factory wanted =
                ready || !request.endsWithin(WORTH_THE_WAIT) ? networks.strongest(evaluation, size) : evaluation;
        if (engine == null || !wanted.equals(evaluators)) {
            evaluators = wanted;
            engine = engines.apply(wanted);
        }
        return engine.search(position, request);
    }
}
