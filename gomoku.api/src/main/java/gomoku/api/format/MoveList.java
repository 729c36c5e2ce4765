package gomoku.api.format;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.rules.Action;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads moves as people type and paste them: "h8i9j10", "1. H8, 2. I9", "h8 pass i9", "h8 -- i9", in either width. */
public final class MoveList {
    private static final String WORDS = "pass|swap|stay|extend|(?:offer|pick) *[a-z][0-9]{1,3}|count *[0-9]{1,3}";
    private static final Pattern STEP =
            Pattern.compile("(?:" + WORDS + "|[a-z][0-9]{1,3})(?![0-9])|pass|\\p{Pd}{2}(?!\\p{Pd})|虚手|虛手|パス");
    private static final Pattern LABEL = Pattern.compile("putpos|black|white|[黑黒白第手]");
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,4}(?![0-9])");
    private static final Pattern SEPARATORS = Pattern.compile("\\p{Pd}+|[\\s\\p{Z}\\p{Cf},;:.|/()\\[\\]{}\"'#>_、。→·]+");
    private static final Pattern KEYWORD = Pattern.compile("^(offer|pick|count) *");
    private static final int QUOTED_LENGTH = 12;

    /** The actions that a text begins with, and the rest of it from the first word that is not understood. */
    public record Beginning(List<Action> actions, String rest) {}

    private MoveList() {}

    /** The actions in order, none for blank text. They are not checked against any board or rule. */
    public static Ruling<List<Action>> parse(String text) {
        String tidy = tidy(text);
        Beginning read = beginningOf(tidy);
        return read.rest().isEmpty()
                ? Ruling.accepted(read.actions())
                : refusal(
                        tidy,
                        tidy.length() - read.rest().length(),
                        read.actions().size());
    }

    /** Reads as far as the text is moves. The rest comes back in lower case and narrow characters. */
    public static Beginning beginningOf(String text) {
        String tidy = tidy(text);
        Matcher next = STEP.matcher(tidy);
        List<Action> actions = new ArrayList<>();
        int openNumber = -1;
        for (int at = 0; at < tidy.length(); at = next.end()) {
            if (startsAt(next, STEP, at)) {
                String step = KEYWORD.matcher(next.group()).replaceFirst("$1 ");
                actions.add(Action.parse(step).orElse(Action.PASS));
                openNumber = -1;
            } else if (startsAt(next, NUMBER, at)) {
                if (openNumber >= 0) {
                    break;
                }
                openNumber = at;
            } else if (!startsAt(next, SEPARATORS, at) && !startsAt(next, LABEL, at)) {
                return new Beginning(List.copyOf(actions), tidy.substring(at));
            }
        }
        return new Beginning(List.copyOf(actions), openNumber < 0 ? "" : tidy.substring(openNumber));
    }

    private static String tidy(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    private static boolean startsAt(Matcher matcher, Pattern pattern, int at) {
        return matcher.usePattern(pattern).region(at, matcher.regionEnd()).lookingAt();
    }

    private static Ruling<List<Action>> refusal(String text, int at, int read) {
        String before = text.substring(0, at).replace("\r\n", "\n").replace('\r', '\n');
        long line = before.chars().filter(c -> c == '\n').count() + 1;
        int column = before.length() - before.lastIndexOf('\n');
        String place = line == 1 ? tr("character {0}", column) : tr("line {0}, character {1}", line, column);
        String word = text.substring(at, Math.min(text.length(), at + QUOTED_LENGTH))
                .split("\\s", 2)[0]
                .replaceAll("\\p{C}", "?");
        return Ruling.refused(tr(
                "Move {0} ({1}): \"{2}\" is not a move. Write a letter and a number, such as h8.",
                read + 1, place, word));
    }
}
