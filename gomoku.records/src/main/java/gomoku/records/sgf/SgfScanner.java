package gomoku.records.sgf;

import static gomoku.api.text.Text.tr;

import gomoku.records.text.Words;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SGF's syntax, as loosely as programs and people write it. It knows no property's meaning. */
final class SgfScanner {
    static final char END = '\uFFFF';

    private static final Pattern GAME_START = Pattern.compile(
            "[(（]\\s*+(?:[;；][\\s;；(（]{0,40}+[A-Za-zＡ-Ｚａ-ｚ]{1,20}+\\s*+[\\[［]|(?:GM|FF|SZ|CA)\\[|;\\s*+\\)\\s*+\\z)",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern AFTER_VALUE = Pattern.compile("\\s*+(?:[\\[;()]|[A-Za-z]{1,20}+\\s*+\\[|\\z)");
    private static final Pattern MOVE = Pattern.compile(";\\s*+[BW]\\[[a-z]{2}]");
    private static final Pattern ROOT_PROPERTY_FIRST = Pattern.compile("\\(\\s*+;\\s*+(?:GM|FF)\\[");
    private static final int FULL_WIDTH_SHIFT = '！' - '!';

    /** A place to which a new scanner can return without counting the lines before it. */
    record Bookmark(String text, int offset, int line, int lineStart) {}

    private final String text;
    private final Matcher anotherGame;
    private int at;

    // Places are asked for in order, so counting lines goes on from the last one.
    private int countedTo;
    private int line;
    private int lineStart;

    SgfScanner(String text) {
        this(new Bookmark(text, 0, 1, 0));
    }

    SgfScanner(Bookmark start) {
        this.text = start.text();
        this.at = start.offset();
        this.countedTo = start.offset();
        this.line = start.line();
        this.lineStart = start.lineStart();
        this.anotherGame = ROOT_PROPERTY_FIRST.matcher(text);
    }

    Bookmark bookmark() {
        countLinesTo(at);
        return new Bookmark(text, at, line, lineStart);
    }

    int offset() {
        return at;
    }

    double fractionRead() {
        return (double) at / text.length();
    }

    /** Moves to the parenthesis that opens the next game, past any other text. */
    boolean seekGame() {
        return seek(GAME_START);
    }

    /** Like {@link #seekGame}, from inside a damaged game, whose variations begin as games do. */
    boolean seekRoot() {
        return seek(SgfText.ROOT_NODE);
    }

    /** Whether the parenthesis that comes next is followed by a property that only a root has. */
    boolean isAtAnotherGame() {
        return anotherGame.region(at, text.length()).lookingAt();
    }

    /** Counts the moves without parsing, to refuse a file that is too large before it fills the memory. */
    long countMoves() {
        long moves = 0;
        for (int node = text.indexOf(';'); node >= 0; node = text.indexOf(';', node + 1)) {
            moves += text.startsWith("B[", node + 1) || text.startsWith("W[", node + 1) ? 1 : 0;
        }
        return moves;
    }

    void returnTo(int offset) {
        at = offset;
    }

    private boolean seek(Pattern pattern) {
        Matcher start = pattern.matcher(text);
        boolean found = start.find(at);
        at = found ? start.start() : text.length();
        return found;
    }

    /** Where the first move stands in the text that was passed over since that offset. */
    OptionalInt moveSince(int offset) {
        Matcher move = MOVE.matcher(text).region(offset, at);
        return move.find() ? OptionalInt.of(move.start()) : OptionalInt.empty();
    }

    /** The next character that means anything, in its narrow form. Separators, move numbers and a mail's ">" do not. */
    char peek() {
        for (; at < text.length(); at++) {
            char c = narrow(at);
            if (!isFiller(c) || (isDigit(c) && isRenLibOffers())) {
                return c == END ? '?' : c;
            }
        }
        return END;
    }

    void skip() {
        at++;
    }

    /** Takes the next node if it is only a move, as nearly all of a large file are, and returns text such as "B[hh]". */
    Optional<String> bareMove() {
        int from = at;
        int to = from + ";B[hh]".length();
        if (to < text.length()
                && (text.startsWith(";B[", from) || text.startsWith(";W[", from))
                && isLetter(text.charAt(from + 3))
                && isLetter(text.charAt(from + 4))
                && text.charAt(to - 1) == ']') {
            at = to;
            if (";()".indexOf(peek()) >= 0) {
                return Optional.of(text.substring(from + 1, to));
            }
            at = from;
        }
        return Optional.empty();
    }

    /** A property's name, if one comes next and has a value. "AddBlack" is the old way to write AB. */
    Optional<String> name() {
        int from = at;
        while (at < text.length() && (isLetter(narrow(at)) || (at == from && isDigit(narrow(at))))) {
            at++;
        }
        int to = at;
        if (to == from || peek() != '[') {
            at = from;
            return Optional.empty();
        }
        if (to == from + 1 && (text.charAt(from) == 'B' || text.charAt(from) == 'W')) {
            // Nearly every property of a large file is a move.
            return Optional.of(text.charAt(from) == 'B' ? "B" : "W");
        }
        StringBuilder all = new StringBuilder(to - from);
        StringBuilder capitals = new StringBuilder(to - from);
        for (int i = from; i < to; i++) {
            all.append(Character.toUpperCase(narrow(i)));
            capitals.append(narrow(i) < 'a' ? String.valueOf(narrow(i)) : "");
        }
        boolean abbreviated = capitals.length() > 1 || (capitals.length() == 1 && all.length() > 2);
        return Optional.of((abbreviated ? capitals : all).toString());
    }

    /** The value whose opening bracket comes next, without its escapes; empty if the text ends inside it. */
    Optional<String> value() {
        boolean wide = text.charAt(at) != '[';
        StringBuilder value = new StringBuilder();
        int unmatched = 0;
        for (int i = at + 1; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\' && i + 1 < text.length()) {
                char escaped = text.charAt(++i);
                value.append(escaped == '\n' ? "" : String.valueOf(escaped));
            } else if ((c == ']' && (unmatched == 0 || isSyntaxAt(i + 1))) || (wide && c == '］')) {
                at = i + 1;
                return Optional.of(value.toString());
            } else {
                // Some programs leave a pair of brackets in a comment unescaped.
                unmatched += c == '[' ? 1 : c == ']' ? -1 : 0;
                value.append(c);
            }
        }
        return Optional.empty();
    }

    String excerpt() {
        return Words.quote(text.substring(at, Math.min(text.length(), at + 12)));
    }

    /** "line 3, column 14". */
    String place(int offset) {
        countLinesTo(offset);
        return tr("line {0}, column {1}", line, Math.max(1, offset - lineStart + 1));
    }

    private void countLinesTo(int offset) {
        for (; countedTo < offset; countedTo++) {
            if (text.charAt(countedTo) == '\n') {
                line++;
                lineStart = countedTo + 1;
            }
        }
    }

    private boolean isSyntaxAt(int offset) {
        return AFTER_VALUE.matcher(text).region(offset, text.length()).lookingAt();
    }

    /** The one property whose name begins with a digit. */
    private boolean isRenLibOffers() {
        return text.startsWith("5A[", at);
    }

    private char narrow(int offset) {
        char c = text.charAt(offset);
        return c >= '！' && c <= '～' ? (char) (c - FULL_WIDTH_SHIFT) : c;
    }

    private static boolean isFiller(char c) {
        return c <= ' '
                || c == ','
                || c == '>'
                || c == '.'
                || isDigit(c)
                || c == '\uFEFF'
                || c == '\u200B'
                || Character.isSpaceChar(c);
    }

    private static boolean isLetter(char c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
