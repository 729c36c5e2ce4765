package gomoku.arena.openings;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.api.rules.Referee;
import gomoku.arena.TestArena;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningGeneratorTest {
    private static final OpeningEvaluator SILENT = (referee, state) -> OptionalDouble.empty();

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"freestyle, 5", "freestyle, 25", "renju, 15"})
    void openingsArePlayableVariedAndRepeatable(String rule, int size) throws InterruptedException {
        try (TestArena testArena = new TestArena(home)) {
            Referee referee = testArena.engine.boards().referee(rule, size).value();
            OpeningGenerator generator = new OpeningGenerator(SILENT);
            Set<List<Point>> seen = new HashSet<>();
            for (int seed = 0; seed < 50; seed++) {
                List<Point> opening = generator.generate(referee, seed);

                assertThat(opening).hasSizeBetween(3, 6).isEqualTo(generator.generate(referee, seed));
                assertThat(OpeningReplay.play(opening, referee).refusal()).isEmpty();
                assertThat(seen.add(opening)).isTrue();
            }
        }
    }

    @Test
    void anAisWinRateDecidesWhatIsEven() throws InterruptedException {
        try (TestArena testArena = new TestArena(home)) {
            testArena.script("judge", turn -> {
                Point move = TestArena.firstVacant(turn);
                turn.report(Thought.about(List.of(move))
                        .winRate(turn.position().moveCount() == 5 ? 0.5 : 0.9)
                        .build());
                return move;
            });
            OpeningGenerator generator =
                    new OpeningGenerator(new SearchEvaluator(testArena.engine.aiRunner(), "judge"));

            for (int seed = 0; seed < 10; seed++) {
                assertThat(generator.generate(
                                testArena
                                        .engine
                                        .boards()
                                        .referee("freestyle", 15)
                                        .value(),
                                seed))
                        .hasSize(5);
            }
        }
    }
}
