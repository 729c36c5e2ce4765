package gomoku.records.picture;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.records.text.Header;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Exports the position at the head as an SVG picture. */
@Component
public final class SvgFormat implements RecordFormat {
    static final FileType TYPE = FileType.of(Text.of("SVG picture"), List.of("svg"), FileType.Ability.WRITE);

    private final BoardService boards;

    @Activate
    public SvgFormat(@Reference BoardService boards) {
        this.boards = boards;
    }

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public List<String> leftOut(GameRecord game) {
        return List.of(Picture.LEFT_OUT.toString());
    }

    @Override
    public void write(List<GameRecord> games, OutputStream out) throws FormatException, IOException {
        String title = Text.capture(() -> Header.of(games.get(0), "").title()).in(Language.ENGLISH);
        write(new Picture(Picture.diagramOf(games.get(0), boards)), title, out);
    }

    static void write(Picture picture, String title, OutputStream out) throws IOException {
        SvgCanvas svg = new SvgCanvas(picture.width(), picture.height());
        picture.draw(svg);
        out.write(svg.document(title).getBytes(StandardCharsets.UTF_8));
    }
}
