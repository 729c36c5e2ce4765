package gomoku.lab.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.KernelSelector;
import gomoku.ai.minimax.network.Layout;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.network.NeuralNetwork;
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
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    private static final Variant VARIANT = Variant.RENJU;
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
        var encoder = new EncodedPosition.Encoder(CLASSICAL, features, 15);
        PatternBoard board = CLASSICAL.newBoard(15);
        Evaluator evaluator = new NeuralNetwork(CLASSICAL.patterns(), trained, 1).evaluator(board);
        List<TrainingPosition> positions = GameFiles.positions(files.get(0)).subList(0, 100);
        for (TrainingPosition position : positions) {
            board.load(position.history);
            pass.forwards(encoder.of(position));
            assertThat(Score.winRate(evaluator.score())).isCloseTo(pass.winRate(), within(0.005));
        }
    }

    @Test
    void aStepAgainstTheGradientLessensBothErrors() throws IOException {
        var features = new LineFeatures(CLASSICAL.patterns());
        var learner = new Learner(features, Learner.untrained(1), VARIANT.sides());
        var pass = new Pass(learner);
        var encoder = new EncodedPosition.Encoder(CLASSICAL, features, 15);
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
            for (int i = 0; i < Layout.COUNT; i++) {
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

    private static void play(Path games, long seed) throws IOException {
        SelfPlay.fill(games, EngineConfig.of(CLASSICAL), new SelfPlay.Settings(15, 200, 3), 30, seed, 1, QUIET);
    }

    private static Training training(PrintStream log) throws IOException {
        return new Training(VARIANT, Optional.empty(), files, new Training.Schedule(4, 0.01, 1), log);
    }
}
