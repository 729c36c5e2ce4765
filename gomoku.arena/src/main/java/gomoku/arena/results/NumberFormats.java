package gomoku.arena.results;

import static gomoku.api.text.Text.tr;

import gomoku.arena.stats.Estimate;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers as people read them in a table. */
public final class NumberFormats {
    /** Stands where there is nothing to measure yet. */
    public static final String NONE = "-";

    private NumberFormats() {}

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    /** "+35", "0" or "-inf". */
    public static String elo(double difference) {
        if (Double.isInfinite(difference)) {
            return difference > 0 ? "+inf" : "-inf";
        }
        long rounded = Math.round(difference);
        return rounded > 0 ? "+" + rounded : Long.toString(rounded);
    }

    public static String eloInterval(Estimate elo) {
        return tr("{0} to {1}", elo(elo.low()), elo(elo.high()));
    }

    public static String millis(double millis) {
        return String.format(Locale.ROOT, millis < 10 ? "%.1f ms" : "%.0f ms", millis);
    }

    /** Four decimals; null for what JSON cannot say, such as the Elo of a perfect score. */
    public static @Nullable Double forJson(double value) {
        return Double.isFinite(value) ? Double.valueOf(Math.round(value * 1e4) / 1e4) : null;
    }

    /** "40 s", "12 min" or "3 h 05 min". */
    public static String roughly(Duration time) {
        if (time.toSeconds() < 100) {
            return tr("{0} s", Math.max(1, time.toSeconds()));
        }
        Duration rounded = time.plusSeconds(30);
        return rounded.toHours() == 0
                ? tr("{0} min", rounded.toMinutes())
                : tr("{0} h {1} min", rounded.toHours(), String.format(Locale.ROOT, "%02d", rounded.toMinutesPart()));
    }
}
