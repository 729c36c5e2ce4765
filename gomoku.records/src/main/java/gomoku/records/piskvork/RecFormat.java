package gomoku.records.piskvork;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.records.text.Words;
import gomoku.records.tree.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Gomotur's .rec: two names, then a row "x,y,ms" for each move, counted from 0 at the top left. It has no size. */
@Component
public final class RecFormat implements RecordFormat {
    private static final FileType TYPE = FileType.of(Text.of("Gomotur game"), List.of("rec"), FileType.Ability.READ);
    private static final int NAMES = 2;
    private static final int GOMOTUR_SIZE = 20;
    private static final int SMALLER_SIZE = 15;

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        List<Row> rows = Row.first(file);
        int first = firstMove(rows);
        // Without the names it may be a .psq that has lost its header, which counts from 1.
        boolean named = first >= NAMES && first < rows.size() && rows.stream().noneMatch(PsqReader::isHeader);
        return named && rows.get(first).numbers().size() > 2 ? Match.LIKELY : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        List<Row> rows = Row.all(file.text(), 1);
        int first = firstMove(rows);
        if (first == rows.size()) {
            throw new FormatException(
                    tr("No game was found in it. A .rec file has two names, then moves such as 7,7,0."));
        }
        MoveBlock moves = new MoveBlock(rows.subList(first, rows.size()), 0);
        List<String> warnings = new ArrayList<>(moves.warnings());
        int size = file.options().size().orElseGet(() -> likelySize(moves));
        if (file.options().size().isEmpty()) {
            warnings.add(Words.assumedSize(size));
        }
        GameRecord.Builder game = GameRecord.builder(size, "").root(moves.tree(new Grid(size)));
        if (first >= NAMES) {
            game.name(Seat.FIRST, PsqReader.name(rows.get(first - 2)))
                    .name(Seat.SECOND, PsqReader.name(rows.get(first - 1)));
        }
        moves.rest().stream()
                .limit(1)
                .filter(Row::isCode)
                .forEach(code -> game.result(ResultCodes.ofCode(code.numbers().get(0), moves.toMove())));
        file.add(game.build(), List.of(), warnings);
    }

    /** A title may hold numbers too, such as a date, but none that could be a point. */
    private static int firstMove(List<Row> rows) {
        return (int) rows.stream()
                .takeWhile(row -> row.isMove() ? row.numbers().get(0) > Board.MAX_SIZE : !isDamagedMove(row))
                .count();
    }

    /** It must not be taken for a name, or the colours would change places. A name such as "5,five" may be. */
    private static boolean isDamagedMove(Row row) {
        return row.resemblesMove()
                && Character.isDigit(row.text().charAt(row.text().length() - 1));
    }

    /** Gomotur played on 20x20, unless the game begins in the middle of 15x15 and stays on it. */
    private static int likelySize(MoveBlock moves) {
        if (moves.beginsAt(SMALLER_SIZE / 2, SMALLER_SIZE / 2) && moves.fit(new Grid(SMALLER_SIZE))) {
            return SMALLER_SIZE;
        }
        return IntStream.rangeClosed(GOMOTUR_SIZE, Board.MAX_SIZE)
                .filter(size -> moves.fit(new Grid(size)))
                .findFirst()
                .orElse(GOMOTUR_SIZE);
    }
}
