package gomoku.support;

import java.util.regex.Pattern;

/**
 * Makes text from files, engines and other people safe to show. Control codes, which a terminal would obey, invisible
 * marks, which could reorder a line, and broken surrogates each become a space.
 */
public final class Printable {
    // The two joiners stay: Persian, the Indic scripts and emoji need them.
    private static final String UNSAFE = "\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF&&[^\\u200C\\u200D]";
    private static final Pattern IN_LINE = Pattern.compile("[" + UNSAFE + "]");
    private static final Pattern IN_PASSAGE = Pattern.compile("[" + UNSAFE + "&&[^\\n]]");
    private static final Pattern GAPS = Pattern.compile("[ " + UNSAFE + "]+");

    private Printable() {}

    /** On one line, with its spacing as it was. */
    public static String line(String text) {
        return IN_LINE.matcher(text).replaceAll(" ");
    }

    /** Keeps the line feeds. */
    public static String lines(String text) {
        return IN_PASSAGE.matcher(text).replaceAll(" ");
    }

    /** On one line, with a single space between words and none at the ends. */
    public static String words(String text) {
        return GAPS.matcher(text).replaceAll(" ").strip();
    }
}
