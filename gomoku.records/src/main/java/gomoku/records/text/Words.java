package gomoku.records.text;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.support.Printable;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Pieces of messages. */
public final class Words {
    private static final int EXCERPT_LENGTH = 24;

    private Words() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : tr(
                        "{0} and {1}",
                        items.subList(0, last).stream()
                                .reduce((some, next) -> tr("{0}, {1}", some, next))
                                .orElseThrow(),
                        items.get(last));
    }

    /** The start of a file's text, in quotation marks. */
    public static String quote(String text) {
        boolean cut = text.codePointCount(0, text.length()) > EXCERPT_LENGTH;
        String start = cut ? text.substring(0, text.offsetByCodePoints(0, EXCERPT_LENGTH)) + "..." : text;
        return tr("\"{0}\"", Printable.words(start));
    }

    /** The warning for a record that goes wrong at a move, with the move or its place in the file. */
    public static String stop(int move, String place, String cause) {
        return stop(tr("Move {0} ({1})", move, place), cause);
    }

    public static String stop(String step, String cause) {
        return tr("{0}: {1} Reading stops there.", step, cause);
    }

    public static String unknownResult(String text) {
        return tr("The result {0} is not understood, and is left out.", quote(text));
    }

    public static String assumedSize(int size) {
        return tr("The board's size is not stored; {0}x{0} is assumed.", size);
    }

    /** ".sgf, .lib and .psq". */
    public static String extensions(List<FileType> types, Predicate<FileType> chosen) {
        return list(types.stream()
                .filter(chosen)
                .map(type -> "." + type.extensions().get(0))
                .distinct()
                .toList());
    }

    /** Full-width letters, digits and punctuation as their usual selves, in lower case. */
    public static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }
}
