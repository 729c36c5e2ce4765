package gomoku.rules.renju;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.testkit.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenjuTest {
    private final Renju renju = new Renju();

    @ParameterizedTest
    @CsvSource({
        "g8 i8 h7 h9, -, double three",
        "f8 i8 h6 h7, -, double three",
        "e8 f8 g8 h5 h6 h7, d8 h4, double four",
        "e8 g8 i8 k8, -, double four",
        "e8 f8 i8 k8 l8, -, double four",
        "d8 e8 f8 j8 k8 l8, -, double four",
        "e8 f8 g8 i8 j8, -, overline",
        "e8 f8 g8 h7 h9 g7 i9, d8, double three"
    })
    void aFoulIsListedAndLoses(String black, String white, String foul) {
        Position position = setUp(black, white);

        assertThat(renju.forbidden(position)).containsEntry(Point.of("h8"), foul);
        assertThat(play(position, "h8").outcome().orElseThrow())
                .hasToString("White wins: Black played a forbidden " + foul + " at h8");
    }

    @ParameterizedTest
    @CsvSource({
        "a four and a three, e8 f8 g8 h7 h9, -",
        "a three with no room, g8 i8 h7 h9, e8 k8",
        "a three that leads only to an overline, g8 i8 h7 h9 d8 l8, -",
        "a three whose straight four would make a five, f8 i8 h7 h9 g4 g5 g6 g7, g3"
    })
    void playGoesOnAfter(String shape, String black, String white) {
        assertThat(play(setUp(black, white), "h8").outcome()).as(shape).isEmpty();
    }

    @Test
    void aFiveWinsEvenWithAnOverlineAcrossIt() {
        Outcome outcome =
                play(setUp("d8 e8 f8 g8 h5 h6 h7 h9 h10", "-"), "h8").outcome().orElseThrow();

        assertThat(outcome).hasToString("Black wins: five in a row");
        assertThat(outcome.points()).hasToString("[d8, e8, f8, g8, h8]");
    }

    @Test
    void whiteHasNoFoulsAndWinsWithSix() {
        Position position = setUp("g2 i2 h1 h3", "e8 f8 g8 i8 j8").withToMove(Colour.WHITE);

        assertThat(renju.forbidden(position)).isEmpty();
        assertThat(play(position, "h8").outcome().orElseThrow()).hasToString("White wins: six in a row");
    }

    @Test
    void passingStartsWithTheFourthMoveAndTwoInSuccessionDraw() {
        Position two = play(Position.empty(15), "h8 h9");

        assertThat(renju.play(two, Move.pass(Colour.BLACK)).refusal()).contains("first three moves");
        assertThat(play(two, "h10 pass a1 pass").outcome()).isEmpty();
        assertThat(play(two, "h10 pass pass").outcome().orElseThrow()).hasToString("Draw: both players passed");
    }

    @Test
    void aSetUpShowsLinesAndOverlines() {
        assertThat(renju.judge(setUp("a1 a2 a3 a4 a5", "-")).orElseThrow().winner())
                .contains(Colour.BLACK);
        assertThat(renju.judge(setUp("a1 a2 a3 a4 a5 a6", "-")).orElseThrow().winner())
                .contains(Colour.WHITE);
        assertThat(renju.judge(setUp("g8 h8 i8 h7 h9", "-"))).isEmpty();
    }

    @Test
    void agreesWithEveryCollectedPoint() throws IOException {
        for (String[] row : rows("renju_forbidden.tsv")) {
            Position position = setUp(row[0], row[1]);
            String foul = renju.forbidden(position).get(Point.of(row[2]));

            assertThat(renju.judge(position)).as(row[4]).isEmpty();
            assertThat(foul != null).as(row[4]).isEqualTo(!row[3].equals("not_forbidden"));
            if (foul != null) {
                assertThat(foul.replace(' ', '_')).as(row[4]).isEqualTo(row[5]);
            }
        }
    }

    @Test
    void agreesWithEveryCollectedBoard() throws IOException {
        for (String[] row : rows("renju_forbidden_maps.tsv")) {
            assertThat(renju.forbidden(setUp(row[0], row[1])).entrySet().stream()
                            .map(foul -> foul.getKey() + ":" + foul.getValue().replace(' ', '_')))
                    .as(row[3])
                    .containsExactlyInAnyOrderElementsOf(words(row[2]));
        }
    }

    private static List<String[]> rows(String file) throws IOException {
        List<String[]> rows = Files.readAllLines(SharedData.folder("forbidden").resolve(file)).stream()
                .filter(line -> !line.startsWith("#"))
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
        assertThat(rows).isNotEmpty();
        return rows;
    }

    @Test
    void thePointsThatAreListedAreThoseThatLose() {
        Random random = new Random(15);
        int fouls = 0;
        for (int round = 0; round < 400; round++) {
            Board board = Board.empty(9);
            for (int stones = 4 + random.nextInt(20); stones > 0; stones--) {
                board = board.with(
                        new Point(random.nextInt(9), random.nextInt(9)), stones % 6 == 0 ? Colour.WHITE : Colour.BLACK);
            }
            Position position = Position.of(board, Colour.BLACK);
            List<Point> losing = board.vacantPoints().stream()
                    .filter(point -> play(position, point.toString())
                            .outcome()
                            .filter(end -> end.reason() == Outcome.Reason.FOUL)
                            .isPresent())
                    .toList();
            assertThat(renju.forbidden(position)).containsOnlyKeys(losing);
            fouls += losing.size();
        }
        assertThat(fouls).isGreaterThan(100);
    }

    private Position play(Position from, String moves) {
        Position position = from;
        for (String move : words(moves)) {
            position = renju.play(position, new Move(position.toMove(), Point.parse(move)))
                    .value();
        }
        return position;
    }

    private static Position setUp(String black, String white) {
        Board board = Board.empty(15);
        for (Colour colour : Colour.values()) {
            for (String stone : words(colour == Colour.BLACK ? black : white)) {
                board = board.with(Point.of(stone), colour);
            }
        }
        return Position.of(board, Colour.BLACK);
    }

    private static List<String> words(String text) {
        return text.equals("-") ? List.of() : List.of(text.split(" "));
    }
}
