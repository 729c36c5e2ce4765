package gomoku.lab.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gomoku.ai.minimax.board.Board;
import gomoku.ai.minimax.board.Looks;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Judge;
import gomoku.ai.minimax.network.Arithmetic;
import gomoku.ai.minimax.network.Layout;
import gomoku.ai.minimax.network.Network;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.search.Score;
import gomoku.lab.selfplay.Lesson;
import gomoku.lab.selfplay.Lessons;
import gomoku.lab.selfplay.SelfPlay;
import gomoku.lab.selfplay.Variant;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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
        assertThat(Arithmetic.loadVectorApi()).isTrue();
        for (int seed = 1; seed <= 2; seed++) {
            Lessons.play(folder, 1, 30, seed, each -> new SelfPlay(CLASSICAL, CLASSICAL, 15, 100, each), QUIET);
        }
        files = Lessons.files(List.of(folder));
        trained = training(QUIET).run(4, 0.01, 1, folder.resolve("whole"));
    }

    @Test
    void theEngineJudgesAPositionAsTheTrainerDoes() throws IOException {
        var looks = new Looks(CLASSICAL.patterns());
        var pass = new Pass(new Learner(looks, trained, VARIANT.sides()));
        var maker = new Sample.Maker(CLASSICAL, looks, 15);
        Board board = CLASSICAL.newBoard(15);
        Judge judge = new Network(CLASSICAL.patterns(), trained, 1).judge(board);
        List<Lesson> lessons = Lessons.read(files.get(0)).subList(0, 100);
        for (Lesson lesson : lessons) {
            board.load(lesson.history);
            pass.forwards(maker.of(lesson));
            assertThat(Score.winRate(judge.score())).isCloseTo(pass.winRate(), within(0.005));
        }
    }

    @Test
    void aStepAgainstTheGradientLessensBothErrors() throws IOException {
        var looks = new Looks(CLASSICAL.patterns());
        var learner = new Learner(looks, Learner.untrained(1), VARIANT.sides());
        var pass = new Pass(learner);
        var maker = new Sample.Maker(CLASSICAL, looks, 15);
        Sample sample = Lessons.read(files.get(0)).stream()
                .map(maker::of)
                .filter(each -> each.offers() > 20 && each.side == Rules.WHITE && each.result > 0.7)
                .findFirst()
                .orElseThrow();
        for (int step = 0; step < 60; step++) {
            pass.forwards(sample);
            pass.backwards(sample);
            learner.step(0.003f);
        }
        assertThat(pass.chance(sample.chosen)).isGreaterThan(0.8f);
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
        assertThatThrownBy(() -> training(cuttingOff).run(4, 0.01, 1, checkpoint))
                .hasMessage("cut off");

        var log = new ByteArrayOutputStream();
        NetworkFile resumed = training(new PrintStream(log, true, UTF_8)).run(4, 0.01, 1, checkpoint);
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
        Lessons.play(again, 1, 30, 1, each -> new SelfPlay(CLASSICAL, CLASSICAL, 15, 100, each), QUIET);
        assertThat(again.resolve(files.get(0).getFileName())).hasSameTextualContentAs(files.get(0));
    }

    private static Training training(PrintStream log) throws IOException {
        return new Training(VARIANT, Learner.untrained(1), files, log);
    }
}
