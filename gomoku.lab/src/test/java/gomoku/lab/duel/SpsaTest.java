package gomoku.lab.duel;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.search.Selectivity;
import gomoku.lab.selfplay.Variant;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpsaTest {
    private static final PrintStream QUIET = new PrintStream(OutputStream.nullOutputStream());

    @TempDir
    Path folder;

    @Test
    void findsTheBestValuesWithinTheRangesAndGoesOnFromWhereItWasCutOff() throws IOException {
        Map<String, Integer> whole = tune("whole", 600);
        assertThat(whole.get("free")).isBetween(65, 75);
        assertThat(whole.get("bounded")).isBetween(17, 20);
        assertThat(whole.get("held")).isEqualTo(5);

        assertThat(tune("cut", 50)).isNotEqualTo(whole);
        assertThat(tune("cut", 600)).isEqualTo(whole);
    }

    @Test
    void everyShippedParameterHasARangeThatHoldsIt() throws IOException {
        var classical = new Evaluation(Variant.FREESTYLE.rules());
        List<Spsa.Range> ranges = ParameterFiles.ranges();
        for (Evaluator.Factory evaluators : List.of(classical, Networks.USUAL.strongest(classical, 15))) {
            Map<String, Integer> shipped = Selectivity.of(evaluators).parameters();
            assertThat(ranges).extracting(Spsa.Range::name).containsExactlyElementsOf(shipped.keySet());
            assertThat(ranges)
                    .allSatisfy(range -> assertThat(shipped.get(range.name())).isBetween(range.least(), range.most()));
        }
    }

    private Map<String, Integer> tune(String name, int games) throws IOException {
        List<Spsa.Range> ranges = List.of(new Spsa.Range("free", 10, 0, 100), new Spsa.Range("bounded", 10, 0, 20));
        return new Spsa(Map.of("free", 40, "bounded", 0, "held", 5), ranges, 0.05, 1)
                .tune(
                        folder.resolve(name),
                        "",
                        (pair, first, second) -> Integer.signum(error(second) - error(first)),
                        games,
                        1,
                        QUIET);
    }

    private static int error(Map<String, Integer> values) {
        return Math.abs(values.get("free") - 70) + Math.abs(values.get("bounded") - 30);
    }
}
