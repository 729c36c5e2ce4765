package gomoku.records.movelist;

import gomoku.api.format.SetUpText;
import gomoku.api.rules.Action;
import gomoku.records.link.PositionLink;
import gomoku.records.text.Words;
import gomoku.support.Links;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a line into tokens. Every character ends up in a token, a separator or a remark. */
final class MoveListLexer {
    /** The first that matches is taken. */
    private enum Lexeme {
        POINT("([a-z][0-9]{1,3}+)(?![0-9])(?:[!?]{1,2}+(?![!?0-9]))? *+"),
        /** To the end of the line, or in braces, or a move's time in brackets. */
        REMARK(
                "(?<=\\s)(?:#|//)(?:\\s|\\p{L}{2}).*|; *+(?!(?:pass|swap|stay|extend|black|white|draw)\\b)\\p{L}{3}[^0-9]*+$"
                        + "|\\{(?! *pass *})(?=[^{}\"]{0,2000}?\\p{L}{2})[^{}\"]{0,2000}+}"
                        + "|[(\\[][0-9]++(?:(?::[0-9]{2}){1,2}|(?:\\.[0-9]+)? ?m?s)[)\\]]"),
        RESULT(
                "(?:(?:result|[结結]果)\\W{0,3}?)?((?:1 ?[-:] ?0|0 ?[-:] ?1)(?![0-9])|1[/⁄]2 ?- ?1[/⁄]2|0\\.5 ?[-:] ?0\\.5|[bw]\\+[a-z0-9]*+|\\*"
                        + "|(?:(?:black|white) )?(?:wins?|won|resign(?:s|ed)?)\\b|drawn?\\b|(?:[黑黒白][方棋]?)?[胜勝]|和棋?|平局)"),
        WORD(
                "(pass(?![a-z]{2})|\\p{Pd}{2}(?!\\p{Pd})|虚手|虛手|パス|swap|stay|extend|(?:offer|pick) *+[a-z][0-9]{1,3}+|count *+[0-9]{1,3}+)"),
        DASH("(?<!\\S)\\p{Pd}(?!\\S)"),
        /** Not the first number of a board's size. */
        NUMBER("([0-9]{1,4}+)(?![0-9]|(?:[x×]| [x×] )\\1(?![0-9]))"),
        COLOUR("(black|white|[黑黒白][方棋]?|[●○⚫⚪]|[bw](?=[ :\t]++(?:[a-y][0-9]|pass|--)))"),
        /** Between two moves it stands for others that are left out. After a number it only says that White is to move. */
        ELLIPSIS("\\.{3}+(?= *+[a-z][0-9])"),
        OPEN("[(\\[{]"),
        CLOSE("[)\\]}]"),
        SEPARATOR(
                "\\p{Pd}++|[\\s\\p{Z}\\p{Cf}\\uFE0F,;:.|/\"'#>_、。→·第手]|putpos|move(?= ?[0-9])|(?:moves?|position|pos|game|棋谱|棋譜|着法) *+[:=]");

        private final Pattern pattern;

        Lexeme(String regex) {
            pattern = Pattern.compile(regex);
        }
    }

    /** Prose mentions a point now and then, but not three in a row unless it gives a game. */
    private static final Pattern MOVES_IN_PROSE =
            Pattern.compile("(?<![a-z0-9])(?:(?:[0-9]{1,3}\\. ?)?[a-y][0-9]{1,2}+[ ,;-]{0,4}+){3}");

    /** A line that breaks inside a word of two parts, or inside a remark. */
    private static final Pattern UNFINISHED = Pattern.compile("(?i)(?:\\b(?:offer|pick|count|move)|\\{[^{}]*+)$");

    private static final Pattern KEYWORD = Pattern.compile("^(offer|pick|count) *");

    private final Map<Lexeme, Matcher> matchers = new EnumMap<>(Lexeme.class);

    /** A collection has millions of tokens, but few different ones. */
    private final Map<String, Token> known = new HashMap<>();

    MoveListLexer() {
        for (Lexeme lexeme : Lexeme.values()) {
            matchers.put(lexeme, lexeme.pattern.matcher("").useTransparentBounds(true));
        }
    }

    static boolean isUnfinished(String line) {
        boolean endsInADigit = Character.isDigit(line.charAt(line.length() - 1));
        return (!endsInADigit || line.indexOf('{') >= 0)
                && UNFINISHED.matcher(line).find();
    }

    List<Token> tokens(String line) {
        if (line.indexOf('/') < 0) {
            return words(Words.plain(line));
        }
        // Without the side to move, a slash may just as well separate moves.
        if (SetUpText.parse(line)
                .filter(setUp -> setUp.isAccepted() && setUp.value().toMove().isPresent())
                .isPresent()) {
            return List.of(Token.of(Token.Kind.POSITION, line));
        }
        List<Token> tokens =
                new ArrayList<>(words(Words.plain(Links.LINK.matcher(line).replaceAll(" "))));
        Links.LINK
                .matcher(line)
                .results()
                .map(MatchResult::group)
                .filter(link -> new PositionLink(link).holdsPosition())
                .forEach(link -> tokens.add(Token.of(Token.Kind.POSITION, link)));
        return tokens;
    }

    private List<Token> words(String line) {
        List<Token> tokens = new ArrayList<>();
        int end = scan(line, 0, tokens);
        boolean hasStones = tokens.stream().anyMatch(token -> token.point().isPresent());
        boolean onlyNumbers =
                tokens.stream().filter(token -> token.is(Token.Kind.NUMBER)).count() > 1
                        && tokens.stream().noneMatch(token -> token.action().isPresent());
        if (!hasStones && (end < line.length() || onlyNumbers)) {
            Matcher moves = MOVES_IN_PROSE.matcher(line);
            int start = moves.find() ? moves.start() : line.length();
            tokens = new ArrayList<>(List.of(
                    Token.of(start < line.length() ? Token.Kind.PREFACE : Token.Kind.TEXT, line.substring(0, start))));
            end = scan(line, start, tokens);
        }
        if (end < line.length()) {
            tokens.add(Token.of(Token.Kind.UNKNOWN, line.substring(end)));
        }
        return tokens;
    }

    /** Returns where the first word stands that is not understood. */
    private int scan(String line, int from, List<Token> tokens) {
        matchers.values().forEach(matcher -> matcher.reset(line));
        int brackets = 0;
        int at = from;
        while (at < line.length()) {
            Map.Entry<Lexeme, Matcher> next = lexemeAt(at, line.length());
            if (next == null || (next.getKey() == Lexeme.ELLIPSIS && endsWithAMove(tokens))) {
                break;
            }
            Matcher match = next.getValue();
            switch (next.getKey()) {
                case POINT, WORD -> tokens.add(move(match.group(1), brackets > 0));
                case NUMBER ->
                    tokens.add(known.computeIfAbsent(
                            match.group(1), digits -> Token.of(Token.Kind.NUMBER, Integer.parseInt(digits))));
                case COLOUR ->
                    tokens.add(known.computeIfAbsent(match.group(1), word -> Token.of(Token.Kind.COLOUR, word)));
                case RESULT -> tokens.add(Token.of(Token.Kind.RESULT, match.group(1)));
                case DASH -> tokens.add(Token.of(Token.Kind.DASH, match.group()));
                case OPEN -> brackets++;
                case CLOSE -> brackets = Math.max(0, brackets - 1);
                case REMARK, ELLIPSIS, SEPARATOR -> {}
            }
            at = match.end();
        }
        return at;
    }

    private static boolean endsWithAMove(List<Token> tokens) {
        return !tokens.isEmpty() && tokens.get(tokens.size() - 1).is(Token.Kind.MOVE);
    }

    private Map.@Nullable Entry<Lexeme, Matcher> lexemeAt(int at, int end) {
        for (Map.Entry<Lexeme, Matcher> lexeme : matchers.entrySet()) {
            if (lexeme.getValue().region(at, end).lookingAt()) {
                return lexeme;
            }
        }
        return null;
    }

    private Token move(String word, boolean bracketed) {
        Token move = known.computeIfAbsent(word, unused -> {
            Action action =
                    Action.parse(KEYWORD.matcher(word).replaceFirst("$1 ")).orElse(Action.PASS);
            return new Token(Token.Kind.MOVE, word, Optional.of(action), 0);
        });
        // A pass in brackets is still a pass.
        return bracketed && move.point().isPresent() ? new Token(Token.Kind.ASIDE, word, move.action(), 0) : move;
    }
}
