package gomoku.api.rules;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a game in which the sides add one stone in turn, no stone is removed, and a line wins. An AI may rely on
 * these properties being all there are: a game that needs another will get a description of another type.
 */
public final class LineRules {
    /** What a line longer than the winning length does. */
    public enum Overline {
        /** It wins, as in freestyle. */
        WINS,
        /** It may be played but does not win, as in standard gomoku. */
        IGNORED,
        /** It loses, as for Black in renju. */
        FOUL
    }

    /** One step along each of the four kinds of line. */
    public static final List<Point> DIRECTIONS =
            List.of(new Point(1, 0), new Point(0, 1), new Point(1, 1), new Point(1, -1));

    private static final Map<Integer, Text> LINES = Map.of(
            3, Text.of("three in a row"),
            4, Text.of("four in a row"),
            5, Text.of("five in a row"),
            6, Text.of("six in a row"),
            7, Text.of("seven in a row"),
            8, Text.of("eight in a row"),
            9, Text.of("nine in a row"));

    private final int length;
    private final Map<Colour, Overline> overlines;
    private final Set<Colour> barredFromDoubles;
    private final boolean blockedEndsSpoil;

    private LineRules(
            int length, Map<Colour, Overline> overlines, Set<Colour> barredFromDoubles, boolean blockedEndsSpoil) {
        this.length = length;
        this.overlines = Map.copyOf(overlines);
        this.barredFromDoubles = Set.copyOf(barredFromDoubles);
        this.blockedEndsSpoil = blockedEndsSpoil;
    }

    /** A line of this length or more wins, and nothing is forbidden. */
    public static LineRules inARow(int length) {
        return new LineRules(length, Map.of(Colour.BLACK, Overline.WINS, Colour.WHITE, Overline.WINS), Set.of(), false);
    }

    /** Sets {@link #overline} for both colours. */
    public LineRules withOverline(Overline forBoth) {
        return withOverline(Colour.BLACK, forBoth).withOverline(Colour.WHITE, forBoth);
    }

    /** Sets {@link #overline} for one colour. */
    public LineRules withOverline(Colour colour, Overline overline) {
        Map<Colour, Overline> changed = Map.of(colour, overline, colour.other(), overline(colour.other()));
        return new LineRules(length, changed, barredFromDoubles, blockedEndsSpoil);
    }

    /** Turns on {@link #doublesAreFouls} for that colour. */
    public LineRules withDoublesAsFouls(Colour colour) {
        Set<Colour> barred = new HashSet<>(barredFromDoubles);
        barred.add(colour);
        return new LineRules(length, overlines, barred, blockedEndsSpoil);
    }

    /** Turns on {@link #blockedEndsSpoil()}. */
    public LineRules withBlockedEndsSpoiling() {
        return new LineRules(length, overlines, barredFromDoubles, true);
    }

    /** How many stones in a row win. */
    public int length() {
        return length;
    }

    /** What a longer line does for that colour. */
    public Overline overline(Colour colour) {
        return Objects.requireNonNull(overlines.get(colour));
    }

    /** Whether a double four or a true double three loses for this colour, as in renju, unless it also wins. */
    public boolean doublesAreFouls(Colour colour) {
        return barredFromDoubles.contains(colour);
    }

    /** Whether a line of exactly the winning length fails when opposing stones touch both its ends, as in caro. */
    public boolean blockedEndsSpoil() {
        return blockedEndsSpoil;
    }

    /** The win that a stone of this colour on the point gives, whether or not it is there yet. Fouls play no part. */
    public Optional<Outcome> winAt(Board board, Point point, Colour colour) {
        for (Point step : DIRECTIONS) {
            int behind = runLength(board, point, colour, -step.column(), -step.row());
            int ahead = runLength(board, point, colour, step.column(), step.row());
            int stones = behind + 1 + ahead;
            if (stones < length) {
                continue;
            }
            Point before = point.plus(-(behind + 1) * step.column(), -(behind + 1) * step.row());
            Point after = point.plus((ahead + 1) * step.column(), (ahead + 1) * step.row());
            boolean spoilt =
                    blockedEndsSpoil && board.holds(before, colour.other()) && board.holds(after, colour.other());
            if (stones == length ? !spoilt : overline(colour) == Overline.WINS) {
                List<Point> line = IntStream.rangeClosed(1, stones)
                        .mapToObj(steps -> before.plus(steps * step.column(), steps * step.row()))
                        .toList();
                return Optional.of(Outcome.win(colour, Outcome.Reason.LINE, inWords(stones))
                        .withPoints(line));
            }
        }
        return Optional.empty();
    }

    /** A winning line anywhere on the board. If both sides have one, it is that of the side that moved last. */
    public Optional<Outcome> winIn(Position position) {
        Board board = position.board();
        return Stream.of(position.toMove().other(), position.toMove())
                .flatMap(colour -> board.stones(colour).stream().flatMap(stone -> winAt(board, stone, colour).stream()))
                .findFirst();
    }

    /** How many stones of the colour follow the point in one direction. */
    private static int runLength(Board board, Point from, Colour colour, int columns, int rows) {
        int stones = 0;
        while (board.holds(from.column() + (stones + 1) * columns, from.row() + (stones + 1) * rows, colour)) {
            stones++;
        }
        return stones;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LineRules that
                && length == that.length
                && overlines.equals(that.overlines)
                && barredFromDoubles.equals(that.barredFromDoubles)
                && blockedEndsSpoil == that.blockedEndsSpoil;
    }

    @Override
    public int hashCode() {
        return Objects.hash(length, overlines, barredFromDoubles, blockedEndsSpoil);
    }

    private static Text inWords(int stones) {
        return Objects.requireNonNullElseGet(LINES.get(stones), () -> Text.of("{0} in a row", stones));
    }
}
