package gomoku.gomocup.host;

import gomoku.api.ai.Thought;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.gomocup.protocol.Coordinates;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes thoughts of an engine's MESSAGE lines. The protocol gives them no form, so this reads the words that engines
 * commonly use, and gathers what one search says over several lines.
 */
final class MessageParser {
    private static final Pattern DEPTH = Pattern.compile("\\b(?:depth|dep)[ =:]+(\\d{1,3})\\b");
    private static final Pattern SCORE =
            Pattern.compile("\\b(?:ev|eval|val|score)[ =:]+([+-]?)([mv]?)(\\d{1,9})(?![\\d.])");
    private static final Pattern NODES = Pattern.compile("\\b(?:n|nd|nodes?)[ =:]+(\\d{1,9})([kmg]?)\\b");
    private static final Pattern ANOTHER_LINE =
            Pattern.compile("^\\[pondering]|^\\((?!1\\))\\d+\\)|\\bmultipv (?!1\\b)");
    private static final Pattern LINE = Pattern.compile("(?:\\bpv|\\bbestline)[ =:]+([^|]*)|\\| ([^|]*)$");
    private static final String UNITS = "kmg";

    private final NotationDetector notation = new NotationDetector();
    private Board board = Board.empty(Board.MIN_SIZE);
    private String line = "";
    private int depth;
    private long nodes;
    private OptionalInt score = OptionalInt.empty();
    private OptionalInt winIn = OptionalInt.empty();

    /** Starts on a new search. */
    void begin(Board searched) {
        board = searched;
        line = "";
        depth = 0;
        nodes = 0;
        score = OptionalInt.empty();
        winIn = OptionalInt.empty();
    }

    /** Takes in one message, and returns a thought if it told something new about a known move. */
    Optional<Thought> accept(String message) {
        String text = message.toLowerCase(Locale.ROOT);
        if (ANOTHER_LINE.matcher(text).find()) {
            return Optional.empty();
        }
        List<Boolean> found = List.of(
                read(DEPTH, text, match -> depth = Integer.parseInt(match.group(1))),
                read(NODES, text, this::readNodes),
                read(SCORE, text, this::readScore),
                read(LINE, text, this::readLine));
        List<Point> points = points();
        return found.contains(true) && !points.isEmpty() ? Optional.of(about(points)) : Optional.empty();
    }

    /** The last word on the search that ended in this move, if the engine said anything. */
    Optional<Thought> conclude(Point move) {
        notation.learn(line, move, board.size());
        List<Point> points = points();
        if (!points.isEmpty() && points.get(0).equals(move)) {
            return Optional.of(about(points));
        }
        // What was proved of another move says nothing of this one.
        winIn = points.isEmpty() ? winIn : OptionalInt.empty();
        return depth > 0 || score.isPresent() || winIn.isPresent()
                ? Optional.of(about(List.of(move)))
                : Optional.empty();
    }

    private void readNodes(Matcher match) {
        int thousands = match.group(2).isEmpty() ? 0 : UNITS.indexOf(match.group(2)) + 1;
        nodes = Long.parseLong(match.group(1) + "000".repeat(thousands));
    }

    private void readScore(Matcher match) {
        int value = Integer.parseInt(match.group(1) + match.group(3));
        boolean proved = !match.group(2).isEmpty();
        score = proved ? OptionalInt.empty() : OptionalInt.of(value);
        winIn = proved && value != 0 ? OptionalInt.of(value) : OptionalInt.empty();
    }

    private void readLine(Matcher match) {
        String text = match.group(1) == null ? match.group(2) : match.group(1);
        if (NotationDetector.startsWithPoint(text)
                || !new Coordinates(board.size()).findAll(text).isEmpty()) {
            line = text;
        }
    }

    private List<Point> points() {
        List<Point> points = NotationDetector.startsWithPoint(line)
                ? notation.read(line, board.size())
                : new Coordinates(board.size()).findAll(line);
        return playable(points, board);
    }

    /** The expected moves, as far as they could be played. */
    static List<Point> playable(List<Point> points, Board board) {
        Set<Point> played = new HashSet<>();
        return points.stream()
                .takeWhile(point -> board.isVacant(point) && played.add(point))
                .toList();
    }

    private Thought about(List<Point> points) {
        Thought.Builder thought = Thought.about(points).depth(depth).nodes(nodes);
        score.ifPresent(thought::score);
        winIn.ifPresent(thought::winIn);
        return thought.build();
    }

    private static boolean read(Pattern pattern, String text, Consumer<Matcher> reader) {
        Matcher match = pattern.matcher(text);
        boolean found = match.find();
        if (found) {
            reader.accept(match);
        }
        return found;
    }
}
