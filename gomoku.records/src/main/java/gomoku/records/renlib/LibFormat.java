package gomoku.records.renlib;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.text.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** RenLib's library of variations, with comments, board texts and marks. */
@Component
public final class LibFormat implements RecordFormat {
    private static final FileType TYPE =
            FileType.of(Text.of("RenLib library"), List.of("lib"), FileType.Ability.READ, FileType.Ability.WRITE);

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        if (Lib.hasHeader(file.bytes())) {
            return Match.CERTAIN;
        }
        return LibEntries.isHeaderless(file.bytes()) ? Match.POSSIBLE : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        new LibReader(file).read();
    }

    @Override
    public List<String> leftOut(GameRecord game) throws FormatException {
        Lib.requireSize(game, TYPE);
        return new LibWriter(game).leftOut();
    }

    @Override
    public void write(List<GameRecord> games, OutputStream out) throws FormatException, IOException {
        Lib.requireSize(games.get(0), TYPE);
        new LibWriter(games.get(0)).write(out);
    }
}
