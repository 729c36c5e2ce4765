package gomoku.ai.minimax.network;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class NetworksTest {
    private static final Evaluation FREESTYLE =
            Evaluations.of(Positions.FREESTYLE).orElseThrow();

    @TempDir
    Path folder;

    @Test
    void eachShippedNetworkPrefersAnOpenThreeToScatteredStonesAndWouldBlockOne() {
        for (RuleSet rules : List.of(Positions.FREESTYLE, Positions.STANDARD, Positions.RENJU)) {
            Evaluation evaluation = Evaluations.of(rules).orElseThrow();
            Evaluator.Factory network = Networks.USUAL.strongest(evaluation, 15);
            assertThat(network).isInstanceOf(NeuralNetwork.class);
            assertThat(Networks.USUAL.problem(rules)).isEmpty();

            PatternBoard board = evaluation.newBoard(15);
            Evaluator evaluator = network.evaluator(board);
            board.load(Histories.of(Positions.setUp("g8 h8 i8 h9", "a1 o1 a15", Colour.WHITE)));
            assertThat(evaluator.score()).isLessThan(-Evaluation.UNIT);
            int[] ratings = new int[2];
            evaluator.rate(new int[] {Cells.of(Point.of("j8")), Cells.of(Point.of("j6"))}, 2, ratings);
            assertThat(ratings[0]).isGreaterThan(ratings[1]);
        }
    }

    @Test
    void eachShippedNetworkIsSurerOfAQuietPositionThanOfAFight() {
        for (RuleSet rules : List.of(Positions.FREESTYLE, Positions.STANDARD, Positions.RENJU)) {
            Evaluator.Factory network =
                    Networks.USUAL.strongest(Evaluations.of(rules).orElseThrow(), 15);
            PatternBoard board = network.newBoard(15);
            Evaluator evaluator = network.evaluator(board);
            board.load(Histories.of(Positions.setUp("a1 b2", "a2 b1", Colour.BLACK)));
            int quiet = evaluator.downside() + evaluator.upside();
            board.load(Histories.of(Positions.setUp("h8 j6 j9 h7 g7 i8", "i9 g9 g8 h6 j7", Colour.WHITE)));
            assertThat(evaluator.downside() + evaluator.upside()).as(rules.id()).isGreaterThan(quiet);
        }
    }

    @Test
    void aDamagedFileIsReportedAndTheClassicalEvaluationTakesOver() throws IOException {
        var shape = new NetworkShape(1, 16, 0);
        byte[] whole = new NetworkFile(shape, List.of(new short[new Layout(shape).count])).bytes();
        assertThat(holding(whole).strongest(FREESTYLE, 15)).isInstanceOf(NeuralNetwork.class);

        assertRefused(holding(changed(whole, 5000)), "its checksum does not match");
        assertRefused(holding(changed(whole, 7)), "it has version 0");
        assertRefused(holding(changed(whole, 19)), "cannot run layers of its sizes");
        assertRefused(holding(changed(whole, 15)), "it has the wrong length");
        assertRefused(holding(changed(whole, 8)), "it has the wrong length");
        assertRefused(holding(Arrays.copyOf(whole, whole.length - 1)), "it has the wrong length");
        assertRefused(holding(Arrays.copyOf(whole, whole.length + 1)), "it has the wrong length");
        assertRefused(holding(changed(whole, 0)), "it is not a file of network weights");
        assertRefused(holding(new byte[0]), "it is not a file of network weights");
        assertRefused(
                new Networks(folder.resolve("absent").toString()),
                folder.resolve("absent/freestyle.net") + " is missing");
    }

    @Test
    void rulesWithoutANetworkUseTheClassicalEvaluationAndThatIsNoProblem() {
        RuleSet fourInARow = Positions.FOUR_IN_A_ROW;
        Evaluation evaluation = Evaluations.of(fourInARow).orElseThrow();
        assertThat(Networks.USUAL.strongest(evaluation, 15)).isSameAs(evaluation);
        assertThat(Networks.USUAL.problem(fourInARow)).isEmpty();
        assertThat(new Networks("none").strongest(FREESTYLE, 15)).isSameAs(FREESTYLE);
        assertThat(new Networks("none").problem(Positions.FREESTYLE)).isEmpty();
    }

    @Test
    @Timeout(120)
    void aNetworkGetsReadyInTheBackgroundAndSoDoesOneThatIsMissing() throws InterruptedException {
        for (Networks networks : List.of(new Networks(""), new Networks(folder.toString()))) {
            while (networks.prepare(FREESTYLE, 15) != Networks.Readiness.READY) {
                Thread.sleep(10);
            }
            assertThat(networks.strongest(FREESTYLE, 15) instanceof NeuralNetwork)
                    .isEqualTo(networks.problem(Positions.FREESTYLE).isEmpty());
        }
    }

    @Test
    @Timeout(120)
    void afterAWarmUpTheFirstSearchUnderAnyRuleFindsItsNetworkReady() throws InterruptedException {
        var networks = new Networks("");
        networks.warmUp();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("minimax-warm-up")) {
                thread.join();
            }
        }
        for (RuleSet rules : List.of(Positions.FREESTYLE, Positions.STANDARD, Positions.RENJU)) {
            assertThat(networks.ready(Evaluations.of(rules).orElseThrow(), 15))
                    .as(rules.id())
                    .isPresent();
        }
    }

    private static void assertRefused(Networks networks, String cause) {
        assertThat(networks.strongest(FREESTYLE, 15)).isSameAs(FREESTYLE);
        assertThat(networks.problem(Positions.FREESTYLE).orElseThrow()).contains("freestyle.net", cause);
    }

    private Networks holding(byte[] bytes) throws IOException {
        Files.write(folder.resolve("freestyle.net"), bytes);
        return new Networks(folder.toString());
    }

    private static byte[] changed(byte[] bytes, int at) {
        byte[] copy = bytes.clone();
        copy[at] ^= 2;
        return copy;
    }
}
