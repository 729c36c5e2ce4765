package gomoku.gomocup.host;

import gomoku.gomocup.protocol.Coordinates;
import java.util.regex.Pattern;

/** Tells an engine's lines apart. */
final class Replies {
    private static final Pattern POINTS = Pattern.compile(Coordinates.PAIR + "(?: " + Coordinates.PAIR + "){0,2}");
    private static final Pattern ABOUT = Pattern.compile("(?i)\\bname ?= ?\"");

    private Replies() {}

    /** Whether the line is a move, or the two or three stones of a Swap2 opening. */
    static boolean isPoints(String line) {
        return POINTS.matcher(line).matches();
    }

    static boolean isAbout(String line) {
        return !isComment(line) && ABOUT.matcher(line).find();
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
