package gomoku.records.sgf;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.text.Text;
import gomoku.support.Encodings;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Reads SGF from any program, and writes it with properties of our own for what the standard lacks. */
@Component
public final class SgfFormat implements RecordFormat {
    private static final FileType TYPE = FileType.of(
            Text.of("SGF game"),
            List.of("sgf"),
            FileType.Ability.READ,
            FileType.Ability.WRITE,
            FileType.Ability.SEVERAL_GAMES);

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        SgfScanner tokens = new SgfScanner(file.text());
        if (!tokens.seekGame()) {
            return Match.NO;
        }
        return file.text().substring(0, tokens.offset()).isBlank() ? Match.CERTAIN : Match.LIKELY;
    }

    @Override
    public void read(Reading file) throws FormatException {
        new CollectionReader(file, Encodings.isEvident(file.bytes()) ? file.text() : SgfText.decode(file.bytes()))
                .read();
    }

    @Override
    public void write(List<GameRecord> games, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        for (GameRecord game : games) {
            new GameWriter(game, text).write();
        }
        text.flush();
    }
}
