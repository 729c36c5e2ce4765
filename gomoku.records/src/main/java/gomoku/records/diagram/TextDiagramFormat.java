package gomoku.records.diagram;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.text.Text;
import gomoku.support.Encodings;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Diagrams of stones and box-drawing characters, or of X, O and dots, with their titles. Each gives a set-up. */
@Component
public final class TextDiagramFormat implements RecordFormat {
    private static final FileType TYPE =
            FileType.of(Text.of("Text diagram"), List.of("txt"), FileType.Ability.READ, FileType.Ability.SEVERAL_GAMES);
    private static final String GRID = "┼┼┼";
    private static final int DECLARED_WITHIN = 1 << 16;

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        return DiagramReader.hasDiagram(text(file)) ? Match.LIKELY : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        new DiagramReader(file).read(text(file));
    }

    /** The bytes of the grid declare the code page, as CA does in SGF. In another code page they are everyday words. */
    private static String text(Reading file) {
        String start = new String(
                file.bytes(), 0, Math.min(file.bytes().length, DECLARED_WITHIN), StandardCharsets.ISO_8859_1);
        if (file.text().contains(GRID) || start.chars().allMatch(c -> c < 0x80)) {
            return file.text();
        }
        return Stream.of("GBK", "Big5", "Shift_JIS")
                .flatMap(name -> Encodings.named(name).stream())
                .filter(page -> start.contains(new String(GRID.getBytes(page), StandardCharsets.ISO_8859_1)))
                .findFirst()
                .map(page -> Encodings.decode(file.bytes(), Optional.of(page)))
                .orElseGet(file::text);
    }
}
