package gomoku.api.ui;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.Mark;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One thing that is drawn on the board, immutable. Points that are off the board are left out. */
public final class Overlay {
    /** The kinds of overlay. Later releases may add to them. */
    public enum Kind {
        /** Tints a point's cell, beneath the stones. */
        SHADE,
        /** A disc on a point, with a few letters. */
        LABEL,
        /** A small disc at a stone's corner, with one sign. */
        BADGE,
        /** A shape or letters, as a record's marks are drawn. */
        MARK,
        /** A see-through stone, which may bear a number. */
        GHOST,
        /** A dot in a stone's colour for a move that could follow; a ring, where it would hide a label. */
        NEXT_MOVE,
        /** A line from one point to another. */
        LINE,
        /** The evaluation bar beside the board. */
        BAR
    }

    /** What a colour says. The workbench chooses shades that show on the wood. Later releases may add to the list. */
    public enum Tone {
        /** The best, or what is asked for: deep green. */
        GOOD,
        /** Good enough: pale green. */
        FAIR,
        /** Doubtful: amber. */
        CAUTION,
        /** Wrong or dangerous: red. */
        BAD,
        /** No judgement: blue. */
        NEUTRAL
    }

    private record Content(
            Kind kind,
            List<Point> points,
            String text,
            Tone tone,
            OptionalDouble value,
            Optional<Colour> colour,
            Optional<Mark> mark) {}

    private final Content content;

    private Overlay(Content content) {
        this.content = content;
    }

    private static Overlay toned(Kind kind, List<Point> points, String text, Tone tone, OptionalDouble value) {
        return new Overlay(new Content(kind, points, text, tone, value, Optional.empty(), Optional.empty()));
    }

    private static Overlay stone(Kind kind, Point point, Colour colour, String text, OptionalDouble value) {
        return new Overlay(
                new Content(kind, List.of(point), text, Tone.NEUTRAL, value, Optional.of(colour), Optional.empty()));
    }

    private static OptionalDouble fraction(double value) {
        return OptionalDouble.of(value > 0 ? Math.min(1, value) : 0);
    }

    /** Tints the cell with a strength from 0 (not at all) to 1. */
    public static Overlay shade(Point point, Tone tone, double strength) {
        return toned(Kind.SHADE, List.of(point), "", tone, fraction(strength));
    }

    /** A disc with up to five characters. */
    public static Overlay label(Point point, String text, Tone tone) {
        return toned(Kind.LABEL, List.of(point), text, tone, OptionalDouble.empty());
    }

    /** A small disc at the corner of the point, with one character. */
    public static Overlay badge(Point point, String sign, Tone tone) {
        return toned(Kind.BADGE, List.of(point), sign, tone, OptionalDouble.empty());
    }

    /** Draws the mark as if the record had it. */
    public static Overlay mark(Mark mark) {
        return new Overlay(new Content(
                Kind.MARK,
                List.of(mark.point()),
                mark.text(),
                Tone.NEUTRAL,
                OptionalDouble.empty(),
                Optional.empty(),
                Optional.of(mark)));
    }

    /** A see-through stone with that text on it, which may be empty. */
    public static Overlay ghost(Point point, Colour colour, String text) {
        return stone(Kind.GHOST, point, colour, text, OptionalDouble.empty());
    }

    /** A move that could follow, with a weight from 0 (a side line) to 1 (the main line). */
    public static Overlay nextMove(Point point, Colour colour, double weight) {
        return stone(Kind.NEXT_MOVE, point, colour, "", fraction(weight));
    }

    /** A line between two points. */
    public static Overlay line(Point from, Point to, Tone tone) {
        return toned(Kind.LINE, List.of(from, to), "", tone, OptionalDouble.empty());
    }

    /** The bar with Black's win rate from 0 to 1. It is grey while there is none. */
    public static Overlay bar(OptionalDouble blackWinRate) {
        OptionalDouble rate = blackWinRate.isPresent() ? fraction(blackWinRate.getAsDouble()) : blackWinRate;
        return toned(Kind.BAR, List.of(), "", Tone.NEUTRAL, rate);
    }

    /** Which kind it is. */
    public Kind kind() {
        return content.kind();
    }

    /** Where it is: two points for a line, none for the bar, and otherwise one. */
    public List<Point> points() {
        return content.points();
    }

    /** Empty text where it has none. */
    public String text() {
        return content.text();
    }

    /** Its colour; neutral for the kinds that have none. */
    public Tone tone() {
        return content.tone();
    }

    /** A shade's strength, a next move's weight, or the bar's win rate. */
    public OptionalDouble value() {
        return content.value();
    }

    /** Whose ghost stone or next move it is. */
    public Optional<Colour> colour() {
        return content.colour();
    }

    /** The mark, if it is one. */
    public Optional<Mark> mark() {
        return content.mark();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Overlay that && content.equals(that.content);
    }

    @Override
    public int hashCode() {
        return content.hashCode();
    }

    @Override
    public String toString() {
        return (kind() + " " + points() + " " + text()).strip();
    }
}
