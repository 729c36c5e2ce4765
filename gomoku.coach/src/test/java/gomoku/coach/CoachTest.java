package gomoku.coach;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.coach.Coach;
import gomoku.api.format.MoveList;
import gomoku.api.record.GameRecord;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Caro;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.renju.Renju;
import gomoku.support.play.NearMiss;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachTest {
    private static Standalone engine;
    private static Coach coach;

    @BeforeAll
    static void start(@TempDir Path home) {
        engine = new Standalone(home).add(new Freestyle(), new Standard(), new Caro(), new Renju());
        coach = new CoachService(engine.boards(), engine.options());
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource({
        "freestyle, h8 a1 i8 a3 j8, a5, open three",
        "freestyle, h8 a1 i8 a3 j8, g8, ''",
        "freestyle, h8 a1 i8 a3 j8, f8, open three",
        "freestyle, h8 a1 i8 a3 k8, a5, split three",
        "freestyle, h8 a1 i8 a3 k8, j8, ''",
        "freestyle, h8 g8 i8 a3 j8, a5, ''",
        "freestyle, h8 g8 i8 a3 j8 a5 k8, a7, four",
        "freestyle, h8 g8 i8 a3 j8 a5 k8, l8, ''",
        "freestyle, h8 a1 i8 a3 j8 a5 k8, o1, open four",
        // One end of an open four is all that anyone can block.
        "freestyle, h8 a1 i8 a3 j8 a5 k8, l8, ''",
        // A four of one's own comes before a three, but not before a four. A five comes before everything.
        "freestyle, o1 a1 h8 a2 i8 a3 j8, a4, ''",
        "freestyle, h8 g8 i8 a1 j8 a2 o1 a3 k8, a4, four",
        "freestyle, h8 a1 i8 a2 j8 a3 o1 a4 k8, a5, ''",
        // Of two threes, one is answered.
        "freestyle, h8 a1 i8 a3 j9 a5 j10 a7 j8, g8, ''",
        // Black's only way to five would make six.
        "freestyle, d8 c8 e8 a1 f8 a3 g8 a5 i8, o1, four",
        "renju, d8 c8 e8 a1 f8 a3 g8 a5 i8, o1, ''",
        "freestyle, h8 a1 i8 a3 j8, h8, ''",
        "unknown, h8 a1 i8 a3 j8, a5, ''"
    })
    void itNamesTheShapeThatAMoveIgnores(String rule, String moves, String move, String shape) {
        assertThat(coach.warning(rule, after("freestyle", moves), Point.of(move))
                        .map(Coach.Warning::shape)
                        .orElse(""))
                .isEqualTo(shape);
    }

    @ParameterizedTest
    @CsvSource({
        "standard, c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8, Black has 6 in a row",
        "caro, c8 b8 d8 h8 e8 a5 g8 a7 f8, blocked at both ends"
    })
    void aLineThatDoesNotWinIsExplained(String rule, String moves, String words) {
        assertThat(NearMiss.of(rule, after(rule, moves), engine.boards()).orElseThrow())
                .contains(words);
        assertThat(NearMiss.of(rule, after(rule, moves + " o15"), engine.boards()))
                .isEmpty();
    }

    private static Position after(String rule, String moves) {
        return GameRecord.builder(15, rule)
                .actions(MoveList.parse(moves).value())
                .build()
                .replay(engine.boards().referee(rule, 15).value())
                .value()
                .position();
    }
}
