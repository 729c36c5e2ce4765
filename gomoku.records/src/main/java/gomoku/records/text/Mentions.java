package gomoku.records.text;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Points in text that is not read as moves. They may be moves that would be lost, so somebody should hear of them. */
public final class Mentions {
    private static final Pattern POINTS = Pattern.compile("(?<![a-z0-9])(?:[a-y][0-9]{1,2}+){1,625}+(?![a-z0-9])");
    private static final Pattern POINT = Pattern.compile("[a-y][0-9]++");

    private Mentions() {}

    public static Stream<Point> in(String text) {
        return POINTS.matcher(Words.plain(text))
                .results()
                .flatMap(run -> POINT.matcher(run.group()).results())
                .map(point -> Point.of(point.group()));
    }

    /** The warning for text around a game, unless it has at most one point, as a title may. */
    public static Optional<String> warningFor(String text) {
        return in(text).skip(1).findAny().map(any -> notRead(text));
    }

    public static String notRead(String text) {
        return tr("The text {0} has points that are not read as moves.", Words.quote(text.strip()));
    }
}
