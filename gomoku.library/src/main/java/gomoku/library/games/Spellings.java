package gomoku.library.games;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one spelling under which a name or a date is searched for and sorted. */
final class Spellings {
    private static final Pattern ACCENTS = Pattern.compile("[\\p{InCombiningDiacriticalMarks}\\p{Cf}]+");
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Cc},]+");

    /** Letters whose stroke Unicode does not count as an accent, and what people type for them. */
    private static final String STROKED = "łøđ";

    private static final String UNSTROKED = "lod";

    private static final Pattern DATE = Pattern.compile("([12][0-9]{3})"
            + "(?:[-./ 年]*(0[1-9]|1[0-2]|[1-9](?![0-9]))"
            + "(?:[-./ 月]*(0[1-9]|[12][0-9]|3[01]|[1-9]))?)?(?![0-9])[年月日]?");
    private static final Pattern YEAR = Pattern.compile("(?<![0-9])[12][0-9]{3}(?![0-9])");

    private Spellings() {}

    /** Without case, accents and full-width forms, and with single spaces. */
    static String fold(String name) {
        // By way of the capitals, so that ß is ss, and Greek has one sigma.
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace('ς', 'σ');
        plain = Normalizer.normalize(ACCENTS.matcher(plain).replaceAll(""), Normalizer.Form.NFC);
        for (int i = 0; i < STROKED.length(); i++) {
            plain = plain.replace(STROKED.charAt(i), UNSTROKED.charAt(i));
        }
        return GAPS.matcher(plain).replaceAll(" ").strip();
    }

    /** A file's date as "2024-03-17", "2024-03" or "2024". Where the year does not come first, only it is certain. */
    static String dateOfGame(String text) {
        Matcher date = DATE.matcher(fold(text));
        Matcher year = YEAR.matcher(fold(text));
        return date.lookingAt() ? iso(date) : year.find() ? year.group() : "";
    }

    /** The same for a typed date, which must be nothing else. */
    static Optional<String> typedDate(String text) {
        Matcher date = DATE.matcher(fold(text));
        return date.matches() ? Optional.of(iso(date)) : Optional.empty();
    }

    private static String iso(Matcher date) {
        StringBuilder iso = new StringBuilder(date.group(1));
        for (int part = 2; part <= 3 && date.group(part) != null; part++) {
            iso.append(date.group(part).length() == 1 ? "-0" : "-").append(date.group(part));
        }
        return iso.toString();
    }
}
