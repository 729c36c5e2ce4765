package gomoku.api.clock;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How much time each seat has: a total for the game, with or without an increment, a limit per move, both or neither. */
public final class TimeControl {
    /** No clocks at all. */
    public static final TimeControl UNTIMED = new TimeControl(Duration.ZERO, Duration.ZERO, Duration.ZERO);

    private static final Pattern FORM = Pattern.compile("(?:([^+,/]+)(?:\\+([^+,/]+))?(?:,|$))?(?:([^+,/]+)/move)?");

    // Zero stands for "none" in all three.
    private final Duration total;
    private final Duration increment;
    private final Duration perMove;

    private TimeControl(Duration total, Duration increment, Duration perMove) {
        if (total.isNegative() || increment.isNegative() || perMove.isNegative()) {
            throw new IllegalArgumentException("A time control has no negative times");
        }
        this.total = total;
        this.increment = increment;
        this.perMove = perMove;
    }

    /** A total for the game, with no increment. */
    public static TimeControl suddenDeath(Duration total) {
        return withIncrement(total, Duration.ZERO);
    }

    /** The increment is added each time a seat hands the turn over. */
    public static TimeControl withIncrement(Duration total, Duration increment) {
        return new TimeControl(total, total.isZero() ? Duration.ZERO : increment, Duration.ZERO);
    }

    /** This control with a limit on each move as well. Zero takes the limit away. */
    public TimeControl andPerMove(Duration limit) {
        return new TimeControl(total, increment, limit);
    }

    /** Reads "none", "5m", "5m+3s", "30s/move" or "5m+3s,30s/move". */
    public static Ruling<TimeControl> parse(String text) {
        String tidy = Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
        if (Set.of("none", "untimed", "off").contains(tidy)) {
            return Ruling.accepted(UNTIMED);
        }
        Matcher form = FORM.matcher(tidy);
        String help = tr("\"{0}\" is not a clock. Write none, 5m, 5m+3s or 30s/move.", text);
        if (tidy.isEmpty() || !form.matches()) {
            return Ruling.refused(help);
        }
        Ruling<TimeControl> control = part(form, 1)
                .flatMap(total -> part(form, 2)
                        .flatMap(increment -> part(form, 3).map(limit -> new TimeControl(total, increment, limit))));
        if (control.isRefused()) {
            return control;
        }
        boolean zeroTotal = form.group(1) != null && control.value().total.isZero();
        boolean zeroLimit = form.group(3) != null && control.value().perMove.isZero();
        return zeroTotal || zeroLimit ? Ruling.refused(tr("The clock \"{0}\" leaves no time to move.", text)) : control;
    }

    private static Ruling<Duration> part(Matcher form, int group) {
        return Durations.parse(Objects.requireNonNullElse(form.group(group), "0"));
    }

    /** Whether a seat can lose on time. */
    public boolean isTimed() {
        return !total.isZero() || !perMove.isZero();
    }

    /** Each seat's time for the game, if that is limited. */
    public Optional<Duration> total() {
        return total.isZero() ? Optional.empty() : Optional.of(total);
    }

    /** What a move adds to the total; zero if nothing. */
    public Duration increment() {
        return increment;
    }

    /** The most that one move may take, if that is limited. */
    public Optional<Duration> moveLimit() {
        return perMove.isZero() ? Optional.empty() : Optional.of(perMove);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TimeControl that
                && total.equals(that.total)
                && increment.equals(that.increment)
                && perMove.equals(that.perMove);
    }

    @Override
    public int hashCode() {
        return Objects.hash(total, increment, perMove);
    }

    /** The form that {@link #parse} reads. */
    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        if (!total.isZero()) {
            parts.add(Durations.format(total) + (increment.isZero() ? "" : "+" + Durations.format(increment)));
        }
        if (!perMove.isZero()) {
            parts.add(Durations.format(perMove) + "/move");
        }
        return parts.isEmpty() ? "none" : String.join(",", parts);
    }
}
