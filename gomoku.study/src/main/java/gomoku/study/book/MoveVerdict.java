package gomoku.study.book;

import gomoku.api.record.Node;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a library's author says of a move, for the side that makes it. The best comes first. */
public enum MoveVerdict {
    WINNING(2),
    GOOD(1),
    PLAIN(0),
    DOUBTFUL(-1),
    LOSING(-2);

    private static final Pattern WINS = Pattern.compile("[Aa](?![A-Za-z]).*|W[0-9]*\\*?");
    private static final Pattern IS_GOOD = Pattern.compile("B(?![A-Za-z]).*|!!?(\\s.*)?");
    private static final Pattern IS_DOUBTFUL = Pattern.compile("[DEF](?![A-Za-z]).*|\\?!(\\s.*)?");
    private static final Pattern LOSES = Pattern.compile("[cxX](?![A-Za-z]).*|L[0-9]*\\*?|\\?\\??(\\s.*)?");
    private static final Pattern SIGN = Pattern.compile("[!?]{1,2}(?![^\\s])");

    private final int advantage;

    MoveVerdict(int advantage) {
        this.advantage = advantage;
    }

    /** Above zero, the move favours its own side. */
    int advantage() {
        return advantage;
    }

    /** Reads the label on the move's point, or else SGF's signs, or else a "!" or "?" that opens the comment. */
    static MoveVerdict of(Node move, String label) {
        MoveVerdict labelled = read(label);
        if (labelled != PLAIN) {
            return labelled;
        }
        Set<String> signs = move.properties().keySet();
        if (signs.contains("BM")) {
            return LOSING;
        }
        if (signs.contains("DO") || signs.contains("TE")) {
            return signs.contains("DO") ? DOUBTFUL : GOOD;
        }
        Matcher sign = SIGN.matcher(move.comment().strip());
        return sign.lookingAt() ? read(sign.group()) : PLAIN;
    }

    /** Whether a position's labels only name its moves, as A, B, C do when no letter comes twice. */
    static boolean areNames(Collection<String> labels) {
        List<String> letters =
                labels.stream().filter(label -> label.matches("[A-Za-z]")).toList();
        return Set.copyOf(letters).size() == letters.size()
                && (letters.containsAll(List.of("A", "B")) || letters.containsAll(List.of("a", "b")))
                && !(letters.contains("A") && letters.contains("c"));
    }

    private static MoveVerdict read(String sign) {
        if (WINS.matcher(sign).matches()) {
            return WINNING;
        }
        if (IS_GOOD.matcher(sign).matches()) {
            return GOOD;
        }
        if (IS_DOUBTFUL.matcher(sign).matches()) {
            return DOUBTFUL;
        }
        return LOSES.matcher(sign).matches() ? LOSING : PLAIN;
    }
}
