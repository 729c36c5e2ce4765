package gomoku.records.movelist;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.records.text.TextLine;
import gomoku.records.text.TextSpan;
import gomoku.records.tree.Limits;
import gomoku.support.Links;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the games in a text of moves, which may have titles and other text around them. */
final class MoveListReader {
    private static final int LINES_TO_RECOGNISE = 200;
    private static final int LINES_OF_A_REMARK = 40;
    private static final Pattern BINARY = Pattern.compile("[\\x00-\\x08\\x0E-\\x19]");

    /** XML, JSON with fields, tagged records, a diagram, and the heading of a diagram's answers. */
    private static final Pattern ANOTHER_KIND = Pattern.compile(
            "(?im)<\\?xml|</[a-z][\\w:-]{0,40}+>|<[a-z]\\w{0,40}+\\s++\\w{1,40}+=[\"']|\\{\\s*+\"\\w{1,40}+\"\\s*+:|^\\[\\w{1,40}+ \""
                    + "|[┼╋]{3}|^[^\\p{L}\\n]{0,8}+(?:解答|答案|answers|solutions)[^\\p{L}\\p{N}\\n]{0,8}+$");

    private MoveListReader() {}

    static boolean hasMoves(RecordFormat.Reading file) {
        String head = TextSpan.head(file);
        MoveListLexer lexer = new MoveListLexer();
        return !isBinary(head)
                && !ANOTHER_KIND.matcher(head).find()
                && TextLine.in(head)
                        .limit(LINES_TO_RECOGNISE)
                        .flatMap(line -> lexer.tokens(line.text()).stream())
                        .anyMatch(token -> token.action().isPresent()
                                || (token.is(Token.Kind.POSITION) && !Links.isLink(token.text())));
    }

    static void read(RecordFormat.Reading file) throws FormatException {
        if (ANOTHER_KIND.matcher(TextSpan.head(file)).find()) {
            throw new FormatException(
                    tr(
                            "No game was found in it. It is not a move list, but XML, JSON, a tagged record or a diagram's answers."));
        }
        String text = isBinary(TextSpan.head(file)) ? "" : file.text();
        long count = text.lines().count();
        Limits.checkLines(count);
        MoveListLexer lexer = new MoveListLexer();
        GameDivider divider = new GameDivider(file.options());
        for (Iterator<TextLine> lines = TextLine.in(text).iterator(); lines.hasNext(); ) {
            TextLine line = lines.next();
            file.progress((double) line.number() / count);
            for (int joined = 0;
                    joined < LINES_OF_A_REMARK && lines.hasNext() && MoveListLexer.isUnfinished(line.text());
                    joined++) {
                line = new TextLine(
                        line.number(), line.text() + " " + lines.next().text());
            }
            divider.add(line, lexer.tokens(line.text()));
        }
        List<GameDivider.Part> games = divider.parts();
        if (games.isEmpty()) {
            throw new FormatException(tr("No game was found in it. A move list is points such as \"h8 i9 j10\"."));
        }
        games.forEach(game -> file.defer(() -> new GameParser(game).parse()));
    }

    /** One stray control character may be damage; more mean that this is no text. */
    private static boolean isBinary(String text) {
        return BINARY.matcher(text).results().skip(1).findAny().isPresent();
    }
}
