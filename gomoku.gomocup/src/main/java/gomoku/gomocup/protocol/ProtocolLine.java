package gomoku.gomocup.protocol;

import java.util.Locale;

/** A line of the protocol, taken apart: its first word in upper case, and the rest. */
public record ProtocolLine(String word, String rest) {
    private static final int LONGEST_QUOTE = 160;

    public static ProtocolLine of(String text) {
        int space = text.indexOf(' ');
        String word = space < 0 ? text : text.substring(0, space);
        return new ProtocolLine(word.toUpperCase(Locale.ROOT), space < 0 ? "" : text.substring(space + 1));
    }

    /** The other side's text, cut short enough to repeat in a message. */
    public static String excerpt(String text) {
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }

    @Override
    public String toString() {
        return rest.isEmpty() ? word : word + " " + rest;
    }
}
