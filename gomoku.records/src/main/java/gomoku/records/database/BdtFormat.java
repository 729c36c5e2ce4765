package gomoku.records.database;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.RecordFormat;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.records.text.Results;
import gomoku.records.text.TextLine;
import gomoku.records.text.TextSpan;
import gomoku.records.text.Warnings;
import gomoku.records.text.Words;
import gomoku.records.tree.LineBuilder;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** ShowRenju's and RenjuBase's .bdt, a game a line: YEAR,EVENT=[Black,White,RESULT,MOVES,FIFTH,SWAP,COMMENT]. */
@Component
public final class BdtFormat implements RecordFormat {
    private static final FileType TYPE = FileType.of(
            Text.of("RenjuBase database"), List.of("bdt"), FileType.Ability.READ, FileType.Ability.SEVERAL_GAMES);
    private static final Pattern GAME = Pattern.compile(
            "(?:(?<year>[0-9]{4})?\\s*+,)?(?<event>.{0,500}?)=\\[(?<black>[^,]*+),(?<white>[^,]*+),\\s*+(?<result>[-+=?]?)\\s*+,"
                    + "(?<moves>[^,]*+),(?<fifth>[^,]*+),(?<swap>[^,\\]]*+),?+(?<comment>.*)][\\s,;]*+");
    private static final Pattern PIECE_OF_A_GAME = Pattern.compile("[=\\[\\]]|\\p{XDigit}{6}");
    private static final int SIZE = 15;

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        return TextLine.in(TextSpan.head(file))
                        .anyMatch(line -> fields(line.text()).isPresent())
                ? Match.LIKELY
                : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        Warnings skipped = new Warnings();
        int games = 0;
        for (Iterator<TextLine> lines = TextLine.in(file.text()).iterator(); lines.hasNext(); ) {
            TextLine line = lines.next();
            file.progress(0);
            if (fields(line.text()).isPresent()) {
                file.defer(() -> parse(line));
                games++;
            } else if (PIECE_OF_A_GAME.matcher(line.text()).find()) {
                skipped.add(() -> tr(
                        "At {0}: {1} is not a whole game, and is left out.", line.place(), Words.quote(line.text())));
            }
        }
        if (games == 0) {
            throw new FormatException(
                    tr("No game was found in it. A .bdt file has lines such as 2024,Club=[Ann,Bob,+,8889,?,-,]."));
        }
        skipped.toList().forEach(file::warn);
    }

    private static Optional<Matcher> fields(String line) {
        return Optional.of(line)
                .filter(text -> text.contains("=["))
                .map(GAME::matcher)
                .filter(Matcher::matches);
    }

    private static ParsedGame parse(TextLine line) throws FormatException {
        Matcher fields = fields(line.text()).orElseThrow();
        LineBuilder game = new LineBuilder(SIZE, line::place);
        game.rule("renju");
        addMoves(fields.group("moves").replaceAll("\\s", ""), game);
        OpeningSteps.addTo(game, "rif", fields.group("swap").strip(), fifthMove(Words.plain(fields.group("fifth"))));
        game.comment(fields.group("comment"));
        game.name(Colour.BLACK, fields.group("black"));
        game.name(Colour.WHITE, fields.group("white"));
        game.result(
                switch (fields.group("result")) {
                    case "+" -> Optional.of(Results.win(Colour.BLACK, ""));
                    case "-" -> Optional.of(Results.win(Colour.WHITE, ""));
                    case "=" -> Optional.of(Results.DRAWN);
                    default -> Optional.empty();
                });
        game.property("DT", Objects.requireNonNullElse(fields.group("year"), ""));
        game.property("EV", fields.group("event"));
        return game.build();
    }

    /** Two hex digits a move, column and row from 1 at the bottom left; 00 is a pass. */
    private static void addMoves(String digits, LineBuilder game) {
        for (int at = 0; at < digits.length(); at += 2) {
            int column = Character.digit(digits.charAt(at), 16);
            int row = at + 1 < digits.length() ? Character.digit(digits.charAt(at + 1), 16) : -1;
            if (column == 0 && row == 0) {
                game.add(Action.PASS);
            } else if (column > 0 && row > 0) {
                game.add(Action.place(new Point(column - 1, row - 1)));
            } else {
                game.stopAt(digits.substring(at, Math.min(digits.length(), at + 2)));
            }
        }
    }

    /** Here alone the column letters skip I. */
    private static String fifthMove(String text) {
        return Point.parse(text)
                .map(point -> text.charAt(0) > 'i' ? point.plus(-1, 0) : point)
                .map(Point::toString)
                .orElse(text.equals("?") ? "" : text);
    }
}
