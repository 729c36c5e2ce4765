package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line as it was typed, in any case and in full-width characters too. */
record InputLine(String text) {
    private static final Pattern NAMED_POINT = Pattern.compile("([a-z]) ?([0-9]+)");
    private static final Pattern ROW_AND_COLUMN = Pattern.compile("\\(?(-?[0-9]+)(?: ?[,、] ?| )(-?[0-9]+)\\)?");
    private static final int QUOTED_LENGTH = 40;
    private static final int MOST_DIGITS = 6;

    InputLine {
        // Windows starts a piped file with a byte-order mark.
        text = text.replace("\uFEFF", "").strip();
    }

    /** In lower case and usual width, with single spaces. */
    String tidy() {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\s+", " ");
    }

    String firstWord() {
        return tidy().split(" ", 2)[0];
    }

    /** What follows the first word, letter for letter. */
    InputLine rest() {
        return new InputLine(text.replaceFirst("(?U)^\\S*", ""));
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    boolean isYes() {
        return Set.of("y", "yes", "ok", "accept", "是", "好", "同意").contains(tidy());
    }

    boolean isNo() {
        return Set.of("n", "no", "decline", "否", "不", "不同意", "拒绝").contains(tidy());
    }

    OptionalInt number() {
        return tidy().matches("[0-9]+") ? OptionalInt.of(wholeNumber(tidy())) : OptionalInt.empty();
    }

    /** Reads "h8", or "8,8" as the row and the column from 1. The point may lie off the board. */
    Optional<Point> point() {
        Matcher named = NAMED_POINT.matcher(tidy());
        if (named.matches()) {
            return Optional.of(new Point(named.group(1).charAt(0) - 'a', wholeNumber(named.group(2)) - 1));
        }
        Matcher numbers = ROW_AND_COLUMN.matcher(tidy());
        return numbers.matches()
                ? Optional.of(new Point(wholeNumber(numbers.group(2)) - 1, wholeNumber(numbers.group(1)) - 1))
                : Optional.empty();
    }

    /** The text for a message, cut short if it is long. */
    String quoted() {
        return tr("\"{0}\"", text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text);
    }

    private static int wholeNumber(String digits) {
        return digits.length() > MOST_DIGITS ? Integer.MAX_VALUE : Integer.parseInt(digits);
    }
}
