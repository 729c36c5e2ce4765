package gomoku.api.rules;

import gomoku.api.board.Point;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Anything that a player does in turn: a move, or a step of an opening protocol. */
public final class Action {
    /** The kinds of action. Later releases may add to them. */
    public enum Kind {
        /** Puts a stone of the colour to move on a point. */
        PLACE,
        /** Gives the turn away without a stone. */
        PASS,
        /** Exchanges the seats' colours. */
        SWAP,
        /** Declines to exchange them. */
        STAY,
        /** Takes the protocol's longer road: two more stones in Swap2, ten offers in Taraguchi-10. */
        EXTEND,
        /** Names how many moves will be offered. */
        COUNT,
        /** Offers a point as a candidate for the next move. */
        OFFER,
        /** Plays one of the offered points and withdraws the others. */
        PICK
    }

    /** The action of {@link Kind#PASS}. */
    public static final Action PASS = new Action(Kind.PASS, null, 0);
    /** The action of {@link Kind#SWAP}. */
    public static final Action SWAP = new Action(Kind.SWAP, null, 0);
    /** The action of {@link Kind#STAY}. */
    public static final Action STAY = new Action(Kind.STAY, null, 0);
    /** The action of {@link Kind#EXTEND}. */
    public static final Action EXTEND = new Action(Kind.EXTEND, null, 0);

    private static final Pattern WITH_ARGUMENT = Pattern.compile("(count|offer|pick)\\s+(\\S+)");

    private final Kind kind;
    private final @Nullable Point point;
    private final int count;

    private Action(Kind kind, @Nullable Point point, int count) {
        this.kind = kind;
        this.point = point;
        this.count = count;
    }

    /** An ordinary move. */
    public static Action place(Point point) {
        return at(Kind.PLACE, point);
    }

    /** A candidate for the next move. */
    public static Action offer(Point point) {
        return at(Kind.OFFER, point);
    }

    /** The choice of one offered point. */
    public static Action pick(Point point) {
        return at(Kind.PICK, point);
    }

    /** An action of one of the three kinds that have a point. */
    public static Action at(Kind kind, Point point) {
        if (kind != Kind.PLACE && kind != Kind.OFFER && kind != Kind.PICK) {
            throw new IllegalArgumentException(kind + " has no point");
        }
        return new Action(kind, Objects.requireNonNull(point), 0);
    }

    /** The announcement of so many offers. */
    public static Action count(int count) {
        return new Action(Kind.COUNT, null, count);
    }

    /** Reads what {@link #toString} writes, in either case. */
    public static Optional<Action> parse(String text) {
        String tidy = text.strip().toLowerCase(Locale.ROOT);
        Matcher words = WITH_ARGUMENT.matcher(tidy);
        if (!words.matches()) {
            return Point.parse(tidy)
                    .map(Action::place)
                    .or(() -> Stream.of(PASS, SWAP, STAY, EXTEND)
                            .filter(action -> action.toString().equals(tidy))
                            .findAny());
        }
        String argument = words.group(2);
        return switch (words.group(1)) {
            case "offer" -> Point.parse(argument).map(Action::offer);
            case "pick" -> Point.parse(argument).map(Action::pick);
            default ->
                argument.matches("[0-9]{1,3}") ? Optional.of(count(Integer.parseInt(argument))) : Optional.empty();
        };
    }

    /** What sort of step this is. */
    public Kind kind() {
        return kind;
    }

    /** The point that is placed, offered or picked; empty for the other kinds. */
    public Optional<Point> point() {
        return Optional.ofNullable(point);
    }

    /** The number that a {@link Kind#COUNT} names; 0 for the other kinds. */
    public int count() {
        return count;
    }

    /** Whether this advances the position: a stone, placed or picked, or a pass. */
    public boolean isMove() {
        return kind == Kind.PLACE || kind == Kind.PICK || kind == Kind.PASS;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Action that
                && kind == that.kind
                && Objects.equals(point, that.point)
                && count == that.count;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, point, count);
    }

    /** "h8", "pass", "swap", "stay", "extend", "count 3", "offer h8" or "pick h8". */
    @Override
    public String toString() {
        String word = kind.name().toLowerCase(Locale.ROOT);
        if (point != null) {
            return kind == Kind.PLACE ? point.toString() : word + " " + point;
        }
        return kind == Kind.COUNT ? word + " " + count : word;
    }
}
