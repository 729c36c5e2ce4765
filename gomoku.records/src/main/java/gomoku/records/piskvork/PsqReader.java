package gomoku.records.piskvork;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import gomoku.records.text.RuleNames;
import gomoku.records.text.TextLine;
import gomoku.records.text.TextSpan;
import gomoku.records.text.Words;
import gomoku.records.tree.Grid;
import gomoku.records.tree.Limits;
import gomoku.support.Printable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what Piskvork and GomocupJudge write. Files that were joined give one game each. */
final class PsqReader {
    /** As release 1.0 wrote it. */
    private static final String UNKNOWN_NAME = "?";

    private static final Pattern HEADER = Pattern.compile(
            "\\W*piskvorky?\\W*([0-9]{1,4}) *[x×*] *([0-9]{1,4})(?:\\W+[0-9]+\\W+[0-9]+\\W+([0-9]+))?.*");

    private static final Pattern POSSIBLE_HEADER = Pattern.compile("(?imu)^[^\\p{L}\\n]{0,40}+(?:piskvork|ｐｉｓｋｖｏｒｋ).*");

    private PsqReader() {}

    static boolean isHeader(Row row) {
        return header(row).isPresent();
    }

    static void read(RecordFormat.Reading file) throws FormatException {
        List<TextSpan> games = TextSpan.split(
                file,
                file.text(),
                POSSIBLE_HEADER,
                line -> TextLine.in(line.group()).flatMap(Row::in).anyMatch(PsqReader::isHeader));
        if (games.isEmpty()) {
            throw new FormatException(tr(
                    "No game was found in it. A .psq file begins with a line such as \"Piskvorky"
                            + " 15x15, 0:0, 0\", not {0}.",
                    Words.quote(
                            Row.first(file).stream().map(Row::text).findFirst().orElse(""))));
        }
        String fileName = file.fileName();
        games.forEach(game -> file.defer(() -> parse(Row.all(game.text(), game.line()), fileName)));
    }

    private static ParsedGame parse(List<Row> rows, String fileName) throws FormatException {
        Row first = rows.get(0);
        Matcher header = header(first).orElseThrow();
        int size = Integer.parseInt(header.group(1));
        if (size != Integer.parseInt(header.group(2)) || !Limits.isSize(size)) {
            throw new FormatException(tr(
                    "At {0}: {1}x{2} is not {3}.",
                    first.line().place(), header.group(1), header.group(2), Limits.sizes()));
        }
        MoveBlock moves = new MoveBlock(rows.subList(1, rows.size()), 1);
        GameRecord.Builder game = GameRecord.builder(size, "").root(moves.tree(new Grid(size)));

        List<Row> rest = moves.rest();
        Optional<League> league =
                rest.stream().flatMap(row -> League.in(row).stream()).reduce((earlier, later) -> later);
        if (rest.size() > 2 && rest.get(2).isCode()) {
            Seat listedFirst = "1".equals(header.group(3)) ? Seat.SECOND : Seat.FIRST;
            game.name(listedFirst, name(rest.get(0))).name(listedFirst.other(), name(rest.get(1)));
            game.result(ResultCodes.ofCode(rest.get(2).numbers().get(0), moves.toMove()));
        }
        league.flatMap(last -> ResultCodes.ofJudge(last, fileName)).ifPresent(end -> game.result(Optional.of(end)));
        return ParsedGame.of(
                game.build(), RuleNames.suggestedBy(league.map(League::name).orElse("")), moves.warnings());
    }

    static String name(Row row) {
        Matcher person = Row.PERSON.matcher(row.text());
        return row.text().equals(UNKNOWN_NAME)
                ? ""
                : Printable.words(row.text().substring(person.lookingAt() ? person.end() : 0));
    }

    private static Optional<Matcher> header(Row row) {
        return Optional.of(row)
                .filter(Row::isText)
                .map(text -> HEADER.matcher(Words.plain(text.text())))
                .filter(Matcher::matches);
    }
}
