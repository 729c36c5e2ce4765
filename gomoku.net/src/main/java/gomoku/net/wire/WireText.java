package gomoku.net.wire;

import gomoku.api.text.Text;
import gomoku.support.Printable;
import java.text.Normalizer;
import java.util.Locale;

/** Makes other people's text safe to show. */
public final class WireText {
    /** The names of players who give none. */
    public static final String HOST = "Host";

    public static final String GUEST = "Guest";
    public static final int LONGEST_NAME = 40;
    public static final int LONGEST_CHAT = 500;

    private WireText() {}

    /** One line without control characters, cut to so many code points. */
    public static String plain(String text, int longest) {
        String line = Printable.words(text);
        return length(line) <= longest ? line : line.substring(0, line.offsetByCodePoints(0, longest));
    }

    /** A player's name as it is shown. */
    public static Text name(String name) {
        return switch (name) {
            case HOST -> Text.of("Host");
            case GUEST -> Text.of("Guest");
            default -> Text.verbatim(name);
        };
    }

    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** A code is the same in either case and width, and with or without spaces and dashes. */
    public static String tidyCode(String code) {
        return Normalizer.normalize(code, Normalizer.Form.NFKC)
                .replaceAll("[\\p{Z}\\p{C}\\p{Pd}]", "")
                .toUpperCase(Locale.ROOT);
    }
}
