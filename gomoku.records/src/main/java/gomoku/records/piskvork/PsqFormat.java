package gomoku.records.piskvork;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.text.Text;
import gomoku.support.Encodings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Piskvork's .psq: a header, a row "x,y,ms" for each move, counted from 1 at the top left, and then the players. */
@Component
public final class PsqFormat implements RecordFormat {
    private static final FileType TYPE =
            FileType.of(Text.of("Piskvork game"), List.of("psq"), FileType.Ability.READ, FileType.Ability.WRITE);

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        List<Row> rows = Row.first(file);
        if (rows.stream().noneMatch(PsqReader::isHeader)) {
            return Match.NO;
        }
        return PsqReader.isHeader(rows.get(0)) ? Match.CERTAIN : Match.LIKELY;
    }

    @Override
    public void read(Reading file) throws FormatException {
        PsqReader.read(file);
    }

    @Override
    public List<String> leftOut(GameRecord game) {
        return new PsqWriter(game).leftOut();
    }

    @Override
    public void write(List<GameRecord> games, OutputStream out) throws IOException {
        String text = new PsqWriter(games.get(0)).text();
        out.write(text.getBytes(Encodings.forUndeclared(text)));
    }
}
