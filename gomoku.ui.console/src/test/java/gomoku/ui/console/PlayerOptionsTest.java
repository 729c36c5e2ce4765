package gomoku.ui.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.board.Point;
import gomoku.api.cli.UsageException;
import gomoku.api.options.Option;
import gomoku.api.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class PlayerOptionsTest {
    private static final Option<Integer> ROW = Option.number("row", Text.verbatim("Row"), 1, 1, 15);

    private ConsoleFixture fixture;

    /** Fills one row from the left. */
    private record Rower(String id, String name) implements AiProvider {
        @Override
        public List<Option<?>> declaredOptions() {
            if (id.equals("broken")) {
                throw new IllegalStateException("no list");
            }
            return List.of(ROW, AiOptions.threadsOption(4));
        }

        @Override
        public AiPlayer create(AiOptions options) {
            return turn -> IntStream.rangeClosed('a', 'o')
                    .mapToObj(column -> Point.of(Character.toString(column) + options.get(ROW)))
                    .filter(turn.position().board().vacantPoints()::contains)
                    .findFirst()
                    .orElseThrow();
        }
    }

    @BeforeEach
    void open(@TempDir Path home) {
        fixture = new ConsoleFixture(home);
        fixture.engine.add(new Rower("rower", "Rower"), new Rower("broken", "Broken"));
    }

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void twoSeatsWithOneAiDiffer() throws Exception {
        assertThat(fixture.play("--black rower --black-option row=3 --white rower --white-option row=9", "")
                        .said())
                .containsSubsequence("1. Black plays a3", "2. White plays a9", "9. Black plays e3");
    }

    @Test
    void anOptionIsChangedInARunningGameAndComesBackWithIt() throws Exception {
        assertThat(fixture.play("--white rower --white-option threads=2", "h8;option row=16;option row=5;h9")
                        .said())
                .containsSubsequence(
                        "2. White plays a1",
                        "row takes a whole number from 1 to 15, not \"16\".",
                        "  row=5         Row",
                        "4. White plays a5");

        assertThat(fixture.play("--resume true", "option;h10").text()).contains("threads=2", "6. White plays b5");
    }

    @Test
    void theOptionsFollowTheirPlayerIntoARematch() throws Exception {
        assertThat(fixture.play("--white rower --white-option row=5", "h8;resign;yes;h8")
                        .said())
                .containsSubsequence("2. White plays a5", "1. Black plays a5");
    }

    @Test
    void aGameStartsFromANamedOpeningUntilThatIsEnded() throws Exception {
        assertThat(fixture.play("--white rower --practise kagetsu", "practise 浦月;practise none;a9")
                        .said())
                .containsSubsequence("3. Black plays i9", "3. Black plays i7", "1. Black plays a9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --white rower --white-option hash=1  | The player rower has no option "hash". It has: row, threads.
            --white rower --white-option row=0   | row takes a whole number from 1 to 15
            --white edger --white-option row=2   | The player edger has no options.
            --white rower --black-option row=2   | --black-option needs --black
            --practise moon                      | No opening is called "moon"
            --book absent.lib                    | There is no file
            --white broken --white-option row=2  | Broken failed: no list
            --resume true --white-option row=2   | A resumed game keeps
            """)
    void aWrongOptionIsNamed(String call, String complaint) {
        assertThatThrownBy(() -> fixture.play(call, ""))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(complaint);
    }
}
