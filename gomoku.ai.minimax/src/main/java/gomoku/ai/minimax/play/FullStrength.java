package gomoku.ai.minimax.play;

import static gomoku.api.text.Text.tr;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.KernelSelector;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.network.Networks.Readiness;
import gomoku.ai.minimax.network.NeuralNetwork;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.board.Position;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The engine with its strongest evaluation. In a new process the network takes most of a second to get ready, so until
 * then a search that would be over by that time is made with the classical evaluation, and says so.
 */
final class FullStrength implements Searcher {
    private static final Duration WORTH_THE_WAIT = Duration.ofMillis(800);
    private static final Duration ENDLESS = Duration.ofDays(1);
    private static final long POLL_NANOS = 1_000_000;

    private final Networks networks;
    private final Evaluation evaluation;
    private final int size;
    private final Function<Evaluator.Factory, SearchEngine> engines;
    private Evaluator.@Nullable Factory evaluators;
    private @Nullable SearchEngine engine;
    private boolean fellBack;
    private boolean timed;

    FullStrength(
            Networks networks, Evaluation evaluation, int size, Function<Evaluator.Factory, SearchEngine> engines) {
        this.networks = networks;
        this.evaluation = evaluation;
        this.size = size;
        this.engines = engines;
    }

    @Override
    public List<PvLine> search(Position position, SearchRequest request) {
        timed = request.endsWithin(ENDLESS);
        fellBack = !(evaluators instanceof NeuralNetwork) && !awaitNetwork(request);
        Evaluator.Factory wanted = fellBack ? evaluation : networks.strongest(evaluation, size);
        if (engine == null || !wanted.equals(evaluators)) {
            evaluators = wanted;
            engine = engines.apply(wanted);
        }
        return engine.search(position, request);
    }

    @Override
    public Optional<String> caveat() {
        if (fellBack) {
            return Optional.of(tr("Minimax is still starting, and searches with its weaker classical evaluation."));
        }
        if (!timed || !(evaluators instanceof NeuralNetwork) || KernelSelector.usesVectors()) {
            return Optional.empty();
        }
        return Optional.of(
                networks.prepare(evaluation, size) == Readiness.READY
                        ? tr("Minimax cannot use vector instructions here, and searches several times more slowly.")
                        : tr("Minimax is still starting, and searches below its full speed."));
    }

    /** Says whether to use the network. Another thread loads it, so that this one can stop at any moment. */
    private boolean awaitNetwork(SearchRequest request) {
        if (request.endsWithin(WORTH_THE_WAIT)) {
            return networks.prepare(evaluation, size) == Readiness.READY;
        }
        while (networks.prepare(evaluation, size) == Readiness.LOADING) {
            if (request.isStopped()) {
                return false;
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        return true;
    }
}
