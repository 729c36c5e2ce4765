package gomoku.api.board;

import gomoku.api.text.Language;
import gomoku.api.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One of the 26 ways to place renju's first three stones, with its traditional name. Each is one object. */
public final class NamedOpening {
    /** The thirteen direct openings, D1 to D13, and then the thirteen indirect ones, I1 to I13. */
    public static final List<NamedOpening> ALL = List.of(
            new NamedOpening("h9", "h10", Text.of("Kansei 寒星 (D1)")),
            new NamedOpening("h9", "i10", Text.of("Keigetsu 溪月 (D2)")),
            new NamedOpening("h9", "j10", Text.of("Sosei 疏星 (D3)")),
            new NamedOpening("h9", "i9", Text.of("Kagetsu 花月 (D4)")),
            new NamedOpening("h9", "j9", Text.of("Zangetsu 残月 (D5)")),
            new NamedOpening("h9", "i8", Text.of("Ugetsu 雨月 (D6)")),
            new NamedOpening("h9", "j8", Text.of("Kinsei 金星 (D7)")),
            new NamedOpening("h9", "h7", Text.of("Shogetsu 松月 (D8)")),
            new NamedOpening("h9", "i7", Text.of("Kyugetsu 丘月 (D9)")),
            new NamedOpening("h9", "j7", Text.of("Shingetsu 新月 (D10)")),
            new NamedOpening("h9", "h6", Text.of("Zuisei 瑞星 (D11)")),
            new NamedOpening("h9", "i6", Text.of("Sangetsu 山月 (D12)")),
            new NamedOpening("h9", "j6", Text.of("Yusei 游星 (D13)")),
            new NamedOpening("i9", "j10", Text.of("Chosei 长星 (I1)")),
            new NamedOpening("i9", "j9", Text.of("Kyogetsu 峡月 (I2)")),
            new NamedOpening("i9", "j8", Text.of("Kosei 恒星 (I3)")),
            new NamedOpening("i9", "j7", Text.of("Suigetsu 水月 (I4)")),
            new NamedOpening("i9", "j6", Text.of("Ryusei 流星 (I5)")),
            new NamedOpening("i9", "i8", Text.of("Ungetsu 云月 (I6)")),
            new NamedOpening("i9", "i7", Text.of("Hogetsu 浦月 (I7)")),
            new NamedOpening("i9", "i6", Text.of("Rangetsu 岚月 (I8)")),
            new NamedOpening("i9", "h7", Text.of("Gingetsu 银月 (I9)")),
            new NamedOpening("i9", "h6", Text.of("Myojo 明星 (I10)")),
            new NamedOpening("i9", "g7", Text.of("Shagetsu 斜月 (I11)")),
            new NamedOpening("i9", "g6", Text.of("Meigetsu 名月 (I12)")),
            new NamedOpening("i9", "f6", Text.of("Suisei 彗星 (I13)")));

    private static final String TRADITIONAL = "渓殘遊長峽恆雲嵐銀";
    private static final String SIMPLIFIED = "溪残游长峡恒云岚银";

    private final List<Point> fromCentre;
    private final Text title;

    /** The second and the third stone are those after h8. */
    private NamedOpening(String second, String third, Text title) {
        fromCentre = offsets(Stream.of("h8", second, third).map(Point::of), Point.of("h8"));
        this.title = title;
    }

    /** The opening of the first three moves, however they are turned or mirrored. */
    public static Optional<NamedOpening> of(Position position) {
        List<Point> played = offsets(
                position.moves().stream().limit(3).flatMap(move -> move.point().stream()),
                position.board().centre());
        return Symmetry.ALL.stream()
                .map(turn -> played.stream().map(point -> turn.apply(point, 1)).toList())
                .flatMap(turned -> ALL.stream().filter(opening -> opening.fromCentre.equals(turned)))
                .findFirst();
    }

    /** Takes the Japanese name in Latin letters, the Chinese name in either script, or the {@link #code()}. */
    public static Optional<NamedOpening> parse(String name) {
        String wanted = simplified(name.strip());
        return ALL.stream()
                .filter(opening -> opening.names().stream().anyMatch(wanted::equalsIgnoreCase))
                .findFirst();
    }

    /** Such as "D4" or "I7": direct or indirect, and the number. This is what is stored. */
    public String code() {
        return names().get(2);
    }

    /** The Japanese name in Latin letters, such as "Kagetsu". */
    public String romanName() {
        return names().get(0);
    }

    /** The name in simplified characters, such as "花月". */
    public String chineseName() {
        return names().get(1);
    }

    /** The name with its code, in the current language. */
    public String title() {
        return title.toString();
    }

    /** The black, the white and the black stone on a board of that size, as the books show them. */
    public List<Point> stones(int size) {
        Point centre = Board.empty(size).centre();
        return fromCentre.stream()
                .map(step -> centre.plus(step.column(), step.row()))
                .toList();
    }

    @Override
    public String toString() {
        return code();
    }

    private List<String> names() {
        return List.of(title.in(Language.ENGLISH).split("[ ()]+", -1));
    }

    private static List<Point> offsets(Stream<Point> points, Point centre) {
        return points.map(point -> point.plus(-centre.column(), -centre.row())).toList();
    }

    private static String simplified(String name) {
        String plain = name;
        for (int i = 0; i < TRADITIONAL.length(); i++) {
            plain = plain.replace(TRADITIONAL.charAt(i), SIMPLIFIED.charAt(i));
        }
        return plain;
    }
}
