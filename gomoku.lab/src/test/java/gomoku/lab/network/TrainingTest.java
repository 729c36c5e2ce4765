package gomoku.lab.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.KernelSelector;
import gomoku.ai.minimax.network.Layout;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.network.NetworkShape;
import gomoku.ai.minimax.network.NeuralNetwork;
import gomoku.ai.minimax.network.Slice;
import gomoku.ai.minimax.search.Score;
import gomoku.lab.selfplay.EngineConfig;
import gomoku.lab.selfplay.GameFiles;
import gomoku.lab.selfplay.SelfPlay;
import gomoku.lab.selfplay.TrainingPosition;
import gomoku.lab.selfplay.Variant;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TrainingTest {
    private static final Variant VARIANT = Variant.RENJU;
    private static final NetworkShape SHAPE = new NetworkShape(2, 32, 16);
    private static final Evaluation CLASSICAL = new Evaluation(VARIANT.rules());
    private static final PrintStream QUIET = new PrintStream(new ByteArrayOutputStream());

    @TempDir
    static Path folder;

    private static List<Path> files;
    private static NetworkFile trained;

    @BeforeAll
    static void playAndTrain() throws IOException {
        assertThat(KernelSelector.loadVectorApi()).isTrue();
        play(folder.resolve("1"), 1);
        play(folder.resolve("2"), 2);
        files = GameFiles.in(List.of(folder.resolve("1"), folder.resolve("2")));
        trained = training(QUIET).run(folder.resolve("whole"));
    }

    @Test
    void theEngineEvaluatesAPositionAsTheTrainerDoes() throws IOException {
        var features = new LineFeatures(CLASSICAL.patterns());
        var pass = new Pass(new Learner(features, trained, VARIANT.sides()));
        var encoder = new PositionEncoder(CLASSICAL, features, 15);
        PatternBoard board = CLASSICAL.newBoard(15);
        Evaluator evaluator = new NeuralNetwork(CLASSICAL.patterns(), trained, 1).evaluator(board);
        List<TrainingPosition> positions = GameFiles.positions(files.get(0)).subList(0, 100);
        var policyErrors = new DoubleSummaryStatistics();
        for (TrainingPosition position : positions) {
            board.load(position.history);
            EncodedPosition encoded = encoder.of(position);
            pass.forwards(encoded);
            int[] moves = IntStream.range(0, encoded.offers())
                    .map(i -> encoded.cells[i])
                    .toArray();
            int[] ratings = new int[moves.length];
            evaluator.rate(moves, moves.length, ratings);
            for (int i = 1; i < moves.length; i++) {
                double logOdds = Math.log(pass.chance(i) / pass.chance(0));
                policyErrors.accept(Math.abs((double) (ratings[i] - ratings[0]) / Evaluation.UNIT - logOdds));
            }
            assertThat(Score.winRate(evaluator.score())).isCloseTo(pass.winRate(), within(0.005));
            assertRisk(evaluator.downside(), pass.risk(Layout.DOWNSIDE));
            assertRisk(evaluator.upside(), pass.risk(Layout.UPSIDE));
        }
        assertThat(policyErrors.getAverage()).isPositive().isLessThan(0.2);
    }

    @Test
    void everyLayersGradientIsTheSlopeOfTheLoss() throws IOException {
        var features = new LineFeatures(CLASSICAL.patterns());
        var learner = new Learner(features, trained, VARIANT.sides());
        var pass = new Pass(learner);
        var encoder = new PositionEncoder(CLASSICAL, features, 15);
        EncodedPosition sample = encoder.of(GameFiles.positions(files.get(0)).get(5));
        pass.forwards(sample);
        pass.backwards(sample);

        assertSlope(pass, sample, learner.weights[sample.side], learner.gradients[sample.side], i -> true);
        for (VectorSlice slice : learner.slices) {
            assertSlope(pass, sample, slice.thresholds, slice.thresholdGradients, i -> true);
            int[] bounds = {0, Slice.MESSAGES, Slice.ACCENTS, Slice.GATES, Slice.ROW};
            for (int part = 1; part < bounds.length; part++) {
                int from = bounds[part - 1];
                int to = bounds[part];
                assertSlope(
                        pass, sample, slice.rows, slice.rowGradients, i -> i % Slice.ROW >= from && i % Slice.ROW < to);
            }
        }
    }

    @Test
    void aStepAgainstTheGradientLessensBothErrors() throws IOException {
        var features = new LineFeatures(CLASSICAL.patterns());
        var learner = new Learner(features, Training.untrained(SHAPE, 1), VARIANT.sides());
        var pass = new Pass(learner);
        var encoder = new PositionEncoder(CLASSICAL, features, 15);
        EncodedPosition sample = GameFiles.positions(files.get(0)).stream()
                .map(encoder::of)
                .filter(each -> each.offers() > 20
                        && each.side == Rules.WHITE
                        && each.result > 0.7
                        && each.targets.length > 1
                        && each.targets[0] < 0.7)
                .findFirst()
                .orElseThrow();
        for (int step = 0; step < 100; step++) {
            pass.forwards(sample);
            pass.backwards(sample);
            learner.step(0.003f);
        }
        for (int i = 0; i < sample.targets.length; i++) {
            assertThat(pass.chance(i)).isCloseTo(sample.targets[i], within(0.15f));
        }
        assertThat(pass.winRate()).isCloseTo(sample.result, within(0.1f));
    }

    @Test
    void aRunThatIsCutOffGoesOnToTheSameWeights() throws IOException {
        Path checkpoint = folder.resolve("cut");
        var cuttingOff = new PrintStream(new ByteArrayOutputStream()) {
            @Override
            public PrintStream printf(Locale locale, String format, Object... arguments) {
                if (format.startsWith("Epoch") && arguments[0].equals(2)) {
                    throw new IllegalStateException("cut off");
                }
                return this;
            }
        };
        assertThatThrownBy(() -> training(cuttingOff).run(checkpoint)).hasMessage("cut off");

        var log = new ByteArrayOutputStream();
        NetworkFile resumed = training(new PrintStream(log, true, UTF_8)).run(checkpoint);
        assertThat(log.toString(UTF_8)).contains("Epoch 3").doesNotContain("Epoch 1");
        // Floating-point sums over a vector may differ in their last bit once Java has compiled them.
        for (int side = 0; side < VARIANT.sides(); side++) {
            for (int i = 0; i < trained.side(side).length; i++) {
                assertThat(Math.abs(resumed.side(side)[i] - trained.side(side)[i]))
                        .isLessThan(2);
            }
        }
    }

    @Test
    void selfPlayRepeatsWithItsSeed() throws IOException {
        Path again = folder.resolve("again");
        play(again, 1);
        assertThat(again.resolve(files.get(0).getFileName())).hasSameBinaryContentAs(files.get(0));
    }

    /** The engine keeps a risk above 0 and below 4, in sixteenths. */
    private static void assertRisk(int engines, float trainers) {
        assertThat((float) engines / Evaluation.UNIT).isCloseTo(Math.max(0, Math.min(4, trainers)), within(0.1f));
    }

    /** Takes a small step along the gradient of the chosen numbers, to either side. */
    private static void assertSlope(
            Pass pass, EncodedPosition sample, float[] numbers, float[] gradient, IntPredicate chosen) {
        int[] places = IntStream.range(0, numbers.length).filter(chosen).toArray();
        double slope = Math.sqrt(
                IntStream.of(places).mapToDouble(i -> gradient[i] * gradient[i]).sum());
        float[] start = numbers.clone();
        pass.forwards(sample);
        float surprise = sample.logOdds - pass.score();
        double step = 0.002;
        double rise = 0;
        for (int sign : new int[] {1, -1}) {
            IntStream.of(places).forEach(i -> numbers[i] = (float) (start[i] + sign * step * gradient[i] / slope));
            rise += sign * (loss(pass, sample) + Pass.RISK_WEIGHT * pass.riskLoss(surprise));
        }
        System.arraycopy(start, 0, numbers, 0, start.length);
        assertThat(rise / (2 * step)).isPositive().isCloseTo(slope, withinPercentage(15));
    }

    private static double loss(Pass pass, EncodedPosition sample) {
        pass.forwards(sample);
        double loss = -sample.result * Math.log(pass.winRate()) - (1 - sample.result) * Math.log(1 - pass.winRate());
        for (int i = 0; i < sample.targets.length; i++) {
            loss -= Pass.POLICY_WEIGHT * sample.targets[i] * Math.log(pass.chance(i));
        }
        return loss;
    }

    private static void play(Path games, long seed) throws IOException {
        SelfPlay.fill(games, EngineConfig.of(CLASSICAL), new SelfPlay.Settings(15, 200, 3), 30, seed, 1, QUIET);
    }

    private static Training training(PrintStream log) throws IOException {
        return new Training(VARIANT, Training.untrained(SHAPE, 1), files, new Training.Schedule(4, 0.01, 1), log);
    }
}
