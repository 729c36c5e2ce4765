package gomoku.rules.openings;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.Symmetry;
import gomoku.api.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The traditional names of the 26 ways to place renju's first three stones. */
final class OpeningNames {
    private static final Point CENTRE = Point.of("h8");

    /** By the second and third move, after h8. D stands for direct and I for indirect. */
    private static final Map<String, Text> NAMES = Map.ofEntries(
            Map.entry("h9 h10", Text.of("Kansei 寒星 (D1)")),
            Map.entry("h9 i10", Text.of("Keigetsu 溪月 (D2)")),
            Map.entry("h9 j10", Text.of("Sosei 疏星 (D3)")),
            Map.entry("h9 i9", Text.of("Kagetsu 花月 (D4)")),
            Map.entry("h9 j9", Text.of("Zangetsu 残月 (D5)")),
            Map.entry("h9 i8", Text.of("Ugetsu 雨月 (D6)")),
            Map.entry("h9 j8", Text.of("Kinsei 金星 (D7)")),
            Map.entry("h9 h7", Text.of("Shogetsu 松月 (D8)")),
            Map.entry("h9 i7", Text.of("Kyugetsu 丘月 (D9)")),
            Map.entry("h9 j7", Text.of("Shingetsu 新月 (D10)")),
            Map.entry("h9 h6", Text.of("Zuisei 瑞星 (D11)")),
            Map.entry("h9 i6", Text.of("Sangetsu 山月 (D12)")),
            Map.entry("h9 j6", Text.of("Yusei 游星 (D13)")),
            Map.entry("i9 j10", Text.of("Chosei 长星 (I1)")),
            Map.entry("i9 j9", Text.of("Kyogetsu 峡月 (I2)")),
            Map.entry("i9 j8", Text.of("Kosei 恒星 (I3)")),
            Map.entry("i9 j7", Text.of("Suigetsu 水月 (I4)")),
            Map.entry("i9 j6", Text.of("Ryusei 流星 (I5)")),
            Map.entry("i9 i8", Text.of("Ungetsu 云月 (I6)")),
            Map.entry("i9 i7", Text.of("Hogetsu 浦月 (I7)")),
            Map.entry("i9 i6", Text.of("Rangetsu 岚月 (I8)")),
            Map.entry("i9 h7", Text.of("Gingetsu 银月 (I9)")),
            Map.entry("i9 h6", Text.of("Myojo 明星 (I10)")),
            Map.entry("i9 g7", Text.of("Shagetsu 斜月 (I11)")),
            Map.entry("i9 g6", Text.of("Meigetsu 名月 (I12)")),
            Map.entry("i9 f6", Text.of("Suisei 彗星 (I13)")));

    private OpeningNames() {}

    /** The name of the first three moves, however they are turned or mirrored. */
    static Optional<String> of(Position position) {
        Point centre = position.board().centre();
        List<Point> fromCentre = position.moves().stream()
                .limit(3)
                .flatMap(move -> move.point().stream())
                .map(point -> point.plus(-centre.column(), -centre.row()))
                .toList();
        if (fromCentre.size() < 3 || !fromCentre.get(0).equals(new Point(0, 0))) {
            return Optional.empty();
        }
        return Symmetry.ALL.stream()
                .map(turn -> named(turn.apply(fromCentre.get(1), 1)) + " " + named(turn.apply(fromCentre.get(2), 1)))
                .flatMap(moves -> Stream.ofNullable(NAMES.get(moves)))
                .map(Text::toString)
                .findFirst();
    }

    private static Point named(Point fromCentre) {
        return CENTRE.plus(fromCentre.column(), fromCentre.row());
    }
}
