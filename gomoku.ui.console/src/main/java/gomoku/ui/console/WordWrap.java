package gomoku.ui.console;

import gomoku.support.TextTable;
import java.util.regex.Pattern;

/** Breaks lines to fit a terminal. */
final class WordWrap {
    private static final String CONTINUATION = "  ";

    /** After spaces, and between Chinese characters, except before a closing mark or after an opening one. */
    private static final Pattern BREAK = Pattern.compile("(?<= )(?! )|(?<=[\\p{IsHan}，。：；？、）”])(?=[\\p{IsHan}（“])");

    private WordWrap() {}

    /** Breaks between words, where the terminal would break within one. A width of 0 is one that is not known. */
    static String wrapped(String line, int width) {
        StringBuilder text = new StringBuilder();
        int column = 0;
        for (String word : BREAK.split(line, -1)) {
            int length = TextTable.width(word);
            if (width > 0 && column > 0 && column + length > width) {
                text.append('\n').append(CONTINUATION);
                column = CONTINUATION.length();
            }
            text.append(word);
            column += length;
        }
        return text.toString();
    }
}
