package gomoku.ai.minimax.play;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Judge;
import gomoku.ai.minimax.network.Network;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.search.Engine;
import gomoku.ai.minimax.search.Line;
import gomoku.ai.minimax.search.Request;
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
    private final Function<Judge.Source, Engine> engines;
    private Judge.@Nullable Source judges;
    private @Nullable Engine engine;

    FullStrength(Networks networks, Evaluation evaluation, int size, Function<Judge.Source, Engine> engines) {
        this.networks = networks;
        this.evaluation = evaluation;
        this.size = size;
        this.engines = engines;
    }

    @Override
    public List<Line> search(Position position, Request request) {
        boolean ready = networks.getReady(evaluation, size) || judges instanceof Network;
        Judge.Source wanted =
                ready || !request.endsWithin(WORTH_THE_WAIT) ? networks.strongest(evaluation, size) : evaluation;
        if (engine == null || !wanted.equals(judges)) {
            judges = wanted;
            engine = engines.apply(wanted);
        }
        return engine.search(position, request);
    }
}
