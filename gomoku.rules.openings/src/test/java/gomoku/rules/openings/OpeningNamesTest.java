package gomoku.rules.openings;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.GameState;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningNamesTest {
    @Test
    void eachIsFoundByItsNamesAndStandsWhereItsNameIsGiven() {
        assertThat(NamedOpening.ALL).hasSize(26).allSatisfy(opening -> {
            assertThat(Stream.of(opening.code(), opening.romanName().toUpperCase(Locale.ROOT), opening.chineseName())
                            .map(NamedOpening::parse))
                    .containsOnly(Optional.of(opening));
            Position position = Position.empty(19);
            for (Point stone : opening.stones(19)) {
                position = position.after(Move.at(position.toMove(), stone));
            }
            assertThat(NamedOpening.of(position)).contains(opening);
        });
        assertThat(NamedOpening.parse("雲月").map(NamedOpening::code)).contains("I6");
        assertThat(NamedOpening.parse("D14")).isEmpty();
    }

    @Test
    void the184WaysToBeginHave26NamesThatSurviveTurningAndMirroring() {
        Map<String, Integer> ways = new TreeMap<>();
        Board board = Board.empty(15);
        for (Point second : ring(board, 1)) {
            for (Point third : ring(board.with(second, Colour.WHITE), 2)) {
                String name = nameOf(15, board.centre(), second, third).orElseThrow();
                ways.merge(name, 1, Integer::sum);

                assertThat(nameOf(15, board.centre(), mirrored(second), mirrored(third)))
                        .contains(name);
                assertThat(nameOf(15, board.centre(), turned(second), turned(third)))
                        .contains(name);
                assertThat(name).contains(second.column() == 7 || second.row() == 7 ? "(D" : "(I");
            }
        }
        assertThat(ways).hasSize(26);
        assertThat(ways.values().stream().mapToInt(Integer::intValue).sum()).isEqualTo(184);
    }

    /** The third moves and the names, in the order of their numbers. */
    @ParameterizedTest
    @CsvSource({
        "D, h9, h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6, 寒星 溪月 疏星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 游星",
        "I, i9, j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6, 长星 峡月 恒星 水月 流星 云月 浦月 岚月 银月 明星 斜月 名月 彗星"
    })
    void eachHasItsTraditionalNameAndNumber(String family, String second, String thirds, String names) {
        String[] third = thirds.split(" ", -1);
        String[] name = names.split(" ", -1);
        for (int i = 0; i < 13; i++) {
            assertThat(nameOf(15, Point.of("h8"), Point.of(second), Point.of(third[i]))
                            .orElseThrow())
                    .endsWith(name[i] + " (" + family + (i + 1) + ")");
        }
    }

    @Test
    void theNameFollowsTheCentreAndOutlastsLaterMoves() {
        assertThat(nameOf(19, Point.of("j10"), Point.of("j11"), Point.of("k11"), Point.of("a1")))
                .contains("Kagetsu 花月 (D4)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"h8 h9", "h9 h10 h11", "h8 h10 h9", "h8 h9 h11"})
    void otherBeginningsHaveNoName(String moves) {
        assertThat(nameOf(15, Stream.of(moves.split(" ")).map(Point::of).toArray(Point[]::new)))
                .isEmpty();
    }

    private static List<Point> ring(Board board, int reach) {
        return board.vacantPoints().stream()
                .filter(point -> !point.equals(board.centre()) && point.distanceTo(board.centre()) <= reach)
                .toList();
    }

    private static Point mirrored(Point point) {
        return new Point(14 - point.column(), point.row());
    }

    private static Point turned(Point point) {
        return new Point(point.row(), 14 - point.column());
    }

    private static Optional<String> nameOf(int size, Point... stones) {
        Position position = Position.empty(size);
        for (Point stone : stones) {
            position = position.after(Move.at(position.toMove(), stone));
        }
        return new Rif().openingName(GameState.of(position));
    }
}
