package gomoku.api.fouls;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.LineRules.Overline;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@link LineRules} in which each colour may have any of the {@link Foul}s, and the judge of such a game. A foul loses
 * at once, unless the same stone wins.
 *
 * <pre>{@code
 * FoulRules omok = FoulRules.of(LineRules.inARow(5).withOverline(Overline.IGNORED)).with(Foul.DOUBLE_THREE);
 * }</pre>
 *
 * <p>An AI may rely on these properties being all there are, provided that it knows every foul in {@link #fouls}.
 */
public final class FoulRules {
    private final LineRules lines;
    private final Set<Foul> black;
    private final Set<Foul> white;

    private FoulRules(LineRules lines, Set<Foul> black, Set<Foul> white) {
        this.lines = lines;
        this.black = Collections.unmodifiableSet(black);
        this.white = Collections.unmodifiableSet(white);
    }

    /** The same game, with the fouls that it already has. */
    public static FoulRules of(LineRules lines) {
        return new FoulRules(lines, foulsIn(lines, Colour.BLACK), foulsIn(lines, Colour.WHITE));
    }

    /** What a rule set says about itself, as a {@link FoulRuleSet} or by its description. Empty if it says nothing. */
    public static Optional<FoulRules> of(RuleSet rules) {
        return rules.description()
                .map(FoulRules::of)
                .or(() -> rules instanceof FoulRuleSet described ? described.foulRules() : Optional.empty());
    }

    private static Set<Foul> foulsIn(LineRules lines, Colour colour) {
        Set<Foul> fouls = lines.doublesAreFouls(colour)
                ? EnumSet.of(Foul.DOUBLE_FOUR, Foul.DOUBLE_THREE)
                : EnumSet.noneOf(Foul.class);
        if (lines.overline(colour) == Overline.FOUL) {
            fouls.add(Foul.OVERLINE);
        }
        return fouls;
    }

    /** Forbids it to both colours. */
    public FoulRules with(Foul foul) {
        return with(Colour.BLACK, foul).with(Colour.WHITE, foul);
    }

    /** Forbids it to one colour. */
    public FoulRules with(Colour colour, Foul foul) {
        Set<Foul> more = EnumSet.of(foul);
        more.addAll(fouls(colour));
        LineRules changed = foul == Foul.OVERLINE ? lines.withOverline(colour, Overline.FOUL) : lines;
        return colour == Colour.BLACK ? new FoulRules(changed, more, white) : new FoulRules(changed, black, more);
    }

    /** Which lines win. For the fouls ask {@link #fouls}, which may hold more. */
    public LineRules lines() {
        return lines;
    }

    /** What that colour may not make. */
    public Set<Foul> fouls(Colour colour) {
        return colour == Colour.BLACK ? black : white;
    }

    /** The foul that a stone of this colour on the vacant point would be: of several, the first in {@link Foul}. */
    public Optional<Foul> foulAt(Board board, Point point, Colour colour) {
        return !fouls(colour).isEmpty() && FoulFinder.couldFoul(board, point, colour, lines.length())
                ? new FoulFinder(this, board, colour).foulAt(point)
                : Optional.empty();
    }

    /** The answer to {@link RuleSet#forbidden}. */
    public Map<Point, String> forbidden(Position position) {
        if (fouls(position.toMove()).isEmpty()) {
            return Map.of();
        }
        FoulFinder finder = new FoulFinder(this, position.board(), position.toMove());
        Map<Point, String> found = new TreeMap<>();
        for (Point point : position.board().vacantPoints()) {
            finder.foulAt(point).ifPresent(foul -> found.put(point, foul.title().toString()));
        }
        return Collections.unmodifiableMap(found);
    }

    /** The position after a move, ended by a line, a foul or a full board. Whether it may be a pass is not judged. */
    public Position after(Position position, Move move) {
        Board before = position.board();
        Position next = position.after(move);
        Colour colour = move.colour();
        return move.point()
                .flatMap(point -> lines.winAt(before, point, colour)
                        .or(() -> foulAt(before, point, colour).map(foul -> loss(colour, foul, point))))
                .or(() -> drawIfFull(next.board()))
                .map(next::endedBy)
                .orElse(next);
    }

    /** The answer to {@link RuleSet#judge}. Of the fouls only an overline shows: the others depend on the last stone. */
    public Optional<Outcome> judge(Position setUp) {
        return lines.winIn(setUp).or(() -> overlineIn(setUp)).or(() -> drawIfFull(setUp.board()));
    }

    private static Outcome loss(Colour colour, Foul foul, Point point) {
        Text why = Text.of("{0} played a forbidden {1} at {2}", colour.titleText(), foul.title(), point);
        return Outcome.win(colour.other(), Outcome.Reason.FOUL, why).withPoints(List.of(point));
    }

    private Optional<Outcome> overlineIn(Position setUp) {
        LineRules tooLong = LineRules.inARow(lines.length() + 1);
        return Stream.of(setUp.toMove().other(), setUp.toMove())
                .filter(colour -> fouls(colour).contains(Foul.OVERLINE))
                .flatMap(colour -> setUp.board().stones(colour).stream()
                        .flatMap(stone -> tooLong.winAt(setUp.board(), stone, colour).stream())
                        .map(line -> Outcome.win(
                                        colour.other(),
                                        Outcome.Reason.FOUL,
                                        Text.of("{0} has a forbidden overline", colour.titleText()))
                                .withPoints(line.points())))
                .findFirst();
    }

    private static Optional<Outcome> drawIfFull(Board board) {
        return board.isFull()
                ? Optional.of(Outcome.draw(Outcome.Reason.FULL_BOARD, "the board is full"))
                : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FoulRules that && properties().equals(that.properties());
    }

    @Override
    public int hashCode() {
        return Objects.hash(lines.length(), black, white);
    }

    /** The same game is equal whether its doubles were forbidden here or in the line rules. */
    private List<Object> properties() {
        return List.of(
                lines.length(),
                lines.blockedEndsSpoil(),
                lines.overline(Colour.BLACK),
                lines.overline(Colour.WHITE),
                black,
                white);
    }
}
