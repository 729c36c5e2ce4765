package gomoku.runtime.cli;

import static gomoku.api.text.Text.tr;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Guesses what a mistyped word was meant to be. */
final class Spelling {
    private static final int MAX_EDITS = 2;

    private Spelling() {}

    /** A question to append to a message, or empty text when nothing comes close. */
    static String suggestion(String typed, Collection<String> known) {
        String word = typed.toLowerCase(Locale.ROOT);
        return known.stream()
                .filter(name -> name.length() > MAX_EDITS)
                .filter(name -> distance(word, name) <= MAX_EDITS
                        || (word.length() > 2
                                && (name.startsWith(word)
                                        || name.toLowerCase(Locale.ROOT).endsWith("." + word))))
                .min(Comparator.comparingInt(name -> distance(word, name)))
                .map(name -> tr(" Did you mean {0}?", name))
                .orElse("");
    }

    /** How many letters must be added, dropped or changed. */
    private static int distance(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int change = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(change, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[to.length()];
    }
}
