package gomoku.ai.minimax.play;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.KernelSelector;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.network.NeuralNetwork;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.ai.minimax.time.TimeManager;
import gomoku.api.board.Colour;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class FullStrengthTest {
    private static final Evaluation CLASSICAL =
            Evaluations.of(Positions.FREESTYLE).orElseThrow();

    private final Networks networks = new Networks("");
    private final List<Evaluator.Factory> used = new ArrayList<>();
    private final Searcher searcher = new FullStrength(networks, CLASSICAL, 15, evaluators -> {
        used.add(evaluators);
        return new SearchEngine(CLASSICAL, evaluators, 15, 1, 1 << 16);
    });

    @Test
    @Timeout(120)
    void shortSearchesUseTheNetworkOnceItIsReady() throws InterruptedException {
        search(Duration.ofMillis(100));
        assertThat(searcher.caveat().filter(text -> text.contains("classical")).isPresent())
                .isEqualTo(used.contains(CLASSICAL));
        while (networks.prepare(CLASSICAL, 15) != Networks.Readiness.READY) {
            Thread.sleep(10);
        }
        search(Duration.ofMillis(100));
        assertThat(used).last().isInstanceOf(NeuralNetwork.class);
        assertThat(searcher.caveat().isEmpty()).isEqualTo(KernelSelector.usesVectors());
    }

    @Test
    void aLongSearchUsesTheNetworkAtOnceAndAShortOneDoesNotGoBack() {
        search(Duration.ofMinutes(1));
        search(Duration.ofMillis(100));
        assertThat(used).singleElement().isInstanceOf(NeuralNetwork.class);
    }

    private void search(Duration time) {
        SearchRequest request = new SearchRequest().depth(1).time(TimeManager.fixed(time.toNanos()));
        searcher.search(Positions.setUp("h8", "h9", Colour.BLACK), request);
    }
}
