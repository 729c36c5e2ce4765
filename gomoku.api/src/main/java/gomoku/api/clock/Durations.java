package gomoku.api.clock;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as people type and read them. */
public final class Durations {
    private static final String PART = "([0-9]{1,9}(?:\\.[0-9]{1,9})?)(ms|min|m|s|h)";
    private static final Pattern ONE_PART = Pattern.compile(PART);
    private static final Pattern WHOLE = Pattern.compile("(?:" + PART + "){1,4}");
    private static final Duration LONGEST = Duration.ofHours(1000);

    private Durations() {}

    /** Reads "250ms", "1.5s", "5m" or "1h30m", up to 1000 hours. Only zero may go without a unit. */
    public static Ruling<Duration> parse(String text) {
        String tidy = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace(" ", "")
                .toLowerCase(Locale.ROOT);
        if (tidy.equals("0")) {
            return Ruling.accepted(Duration.ZERO);
        }
        if (!WHOLE.matcher(tidy).matches()) {
            return Ruling.refused(
                    tr("\"{0}\" is not a length of time. Write a number and a unit, such as 250ms, 3s or 5m.", text));
        }
        double millis = 0;
        for (Matcher part = ONE_PART.matcher(tidy); part.find(); ) {
            millis += Double.parseDouble(part.group(1)) * millisIn(part.group(2));
        }
        Duration duration = Duration.ofMillis(Math.round(millis));
        return duration.compareTo(LONGEST) > 0
                ? Ruling.refused(tr("\"{0}\" is too long. The limit is 1000 hours.", text))
                : Ruling.accepted(duration);
    }

    /** The shortest text that {@link #parse} reads back, to the millisecond. */
    public static String format(Duration duration) {
        long millis = duration.toMillis();
        for (String unit : List.of("h", "m", "s")) {
            if (millis != 0 && millis % millisIn(unit) == 0) {
                return millis / millisIn(unit) + unit;
            }
        }
        return millis == 0 ? "0s" : millis + "ms";
    }

    /** A clock face: "1:05:00", "4:59", and tenths below ten seconds, "0:07.3". */
    public static String face(Duration time) {
        Duration left = time.isNegative() ? Duration.ZERO : time;
        if (left.toHours() > 0) {
            return String.format(
                    Locale.ROOT, "%d:%02d:%02d", left.toHours(), left.toMinutesPart(), left.toSecondsPart());
        }
        String face = String.format(Locale.ROOT, "%d:%02d", left.toMinutes(), left.toSecondsPart());
        return left.toSeconds() < 10 ? face + "." + left.toMillisPart() / 100 : face;
    }

    private static long millisIn(String unit) {
        return switch (unit) {
            case "ms" -> 1;
            case "s" -> 1_000;
            case "h" -> 3_600_000;
            default -> 60_000;
        };
    }
}
