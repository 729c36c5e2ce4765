package gomoku.gomocup.host;

import gomoku.gomocup.protocol.Coordinates;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells an engine's lines apart. */
final class Replies {
    private static final Pattern POINTS = Pattern.compile(Coordinates.PAIR + "(?: " + Coordinates.PAIR + "){0,2}");
    private static final Pattern ABOUT = Pattern.compile("(?i)\\bname ?= ?\"([^\"]*)");

    private Replies() {}

    /** Whether the line is a move, or the two or three stones of a Swap2 opening. */
    static boolean isPoints(String line) {
        return POINTS.matcher(line).matches();
    }

    static boolean isAbout(String line) {
        return name(line).isPresent();
    }

    /** The engine's name in lower case, if the line answers {@code ABOUT}. */
    static Optional<String> name(String line) {
        Matcher about = ABOUT.matcher(line);
        return !isComment(line) && about.find()
                ? Optional.of(about.group(1).toLowerCase(Locale.ROOT))
                : Optional.empty();
    }

    static boolean isComment(String line) {
        return startsWith(line, "MESSAGE") || startsWith(line, "DEBUG");
    }

    static boolean isRefusal(String line) {
        return startsWith(line, "ERROR") || startsWith(line, "UNKNOWN");
    }

    static boolean startsWith(String line, String word) {
        return line.regionMatches(true, 0, word, 0, word.length())
                && (line.length() == word.length() || !Character.isLetterOrDigit(line.charAt(word.length())));
    }
}
