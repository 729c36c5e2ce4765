package gomoku.records.movelist;

import gomoku.api.format.MoveList;
import gomoku.api.rules.Action;
import gomoku.records.text.TextLine;
import gomoku.records.text.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The moves on one line of text, and what follows them there. A line of prose has none. */
record MoveLine(TextLine line, List<Action> actions, String rest) {
    /** Prose mentions a point now and then, but not three in a row unless it gives a game. */
    private static final Pattern MOVES_IN_PROSE =
            Pattern.compile("(?<![a-z0-9])(?:(?:[0-9]{1,3}\\. ?)?[a-y][0-9]{1,2}+[ ,;-]{0,3}+){3}");

    private static final Pattern LABEL = Pattern.compile("(?:moves?|position|pos|game|棋谱|棋譜|着法) *[:=]");
    private static final Pattern RESULT =
            Pattern.compile("(?:[01] ?[-:] ?[01]|1/2-1/2|[bw]\\+\\w*|\\*|draw|wins?|won|resign(?:s|ed)?|[胜勝和])[^0-9]*");
    private static final Pattern ATTEMPT = Pattern.compile("(?:[0-9]{1,3}\\W+)?(?:[a-z?]{1,2}[0-9]*|[0-9]+[a-z])");
    private static final Pattern HEADING = Pattern.compile("\\[\\w+ \".*");

    /** To the end of the line, or in braces, or a move's time in brackets, or a judgement such as "!?" on its point. */
    private static final Pattern REMARK = Pattern.compile("\\s(?:#|//)(?:\\s|\\p{L}{2}).*|; *\\p{L}{3}[^0-9]*$"
            + "|\\{[^{}\"]*\\p{L}{2}[^{}\"]*}|[(\\[][0-9]++(?:(?::[0-9]{2}){1,2}|(?:\\.[0-9]+)? ?m?s)[)\\]]"
            + "|(?<=[a-y][0-9]{1,2})[!?]{1,2}(?![!?0-9])");

    /** What stands before a move in a table: "Move 3:", "3 B" or a stone. */
    private static final Pattern LEAD =
            Pattern.compile("^move (?=[0-9])|(?<=^[0-9]{0,3}\\W{0,3})[bw][ :\t]+(?=[a-y][0-9])|[●○⚫⚪]");

    private static final Pattern PROSE = Pattern.compile("\\p{L}{3}|\\p{L}{2} \\p{L}{2}|\\p{IsHan}");
    private static final Pattern WORDS = Pattern.compile("\\p{L}{3}\\W+\\p{L}|\\p{L}\\W+\\p{L}{3}|\\p{IsHan}{2}");
    private static final Pattern POINT = Pattern.compile("(?<![a-z])[a-y][0-9]");
    private static final int LONGEST = 100_000;

    static MoveLine of(TextLine line) {
        String whole = Words.plain(
                line.text().substring(0, Math.min(LONGEST, line.text().length())));
        String text = LEAD.matcher(REMARK.matcher(whole).replaceAll(" "))
                .replaceAll(" ")
                .strip();
        Matcher label = LABEL.matcher(text);
        MoveList.Beginning read = MoveList.beginningOf(label.lookingAt() ? text.substring(label.end()) : text);
        if (read.actions().isEmpty() || isTitle(read)) {
            Matcher moves = MOVES_IN_PROSE.matcher(text);
            read = moves.find() && !HEADING.matcher(text).matches()
                    ? MoveList.beginningOf(text.substring(moves.start()))
                    : new MoveList.Beginning(List.of(), text);
        }
        return new MoveLine(line, read.actions(), read.rest());
    }

    boolean hasMoves() {
        return !actions.isEmpty();
    }

    /** Whether the line, or the rest of it, seems meant as a move and is none. */
    boolean isDamaged() {
        return hasMoves()
                ? !rest.isEmpty() && !RESULT.matcher(rest).matches() && !endsInProse()
                : ATTEMPT.matcher(rest).matches();
    }

    /** Whether this may be a sentence that only begins with a point, such as "G1 final" or "l8 was best". */
    boolean isMention() {
        return actions.size() == 1
                && PROSE.matcher(rest).lookingAt()
                && !POINT.matcher(rest).find();
    }

    private boolean endsInProse() {
        return WORDS.matcher(rest).find() && !POINT.matcher(rest).find();
    }

    /** "Swap2 game" and "Passed on by a friend" begin with an action, but are titles. */
    private static boolean isTitle(MoveList.Beginning read) {
        return !read.rest().isEmpty()
                && read.actions().stream().allMatch(action -> action.point().isEmpty());
    }
}
