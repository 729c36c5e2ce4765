package gomoku.records.picture;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.format.FileType;
import gomoku.api.picture.Diagram;
import gomoku.api.picture.Pictures;
import gomoku.support.AtomicFiles;
import gomoku.support.FileErrors;
import gomoku.support.Printable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Draws diagrams for the window and the commands. */
@Component(service = Pictures.class)
public final class PictureService implements Pictures {
    @Override
    public List<FileType> types() {
        return List.of(PngFormat.TYPE, SvgFormat.TYPE);
    }

    @Override
    public byte[] png(Diagram diagram) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            PngFormat.write(new Picture(diagram), bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    @Override
    public Point pointAt(Diagram diagram, int x, int y) {
        return new BoardFrame(diagram).pointAt(new Canvas.Spot(x, y));
    }

    @Override
    public Ruling<List<String>> write(Diagram diagram, Path file) {
        Picture picture = new Picture(diagram);
        if (PngFormat.TYPE.suits(file.toString())) {
            return replace(file, out -> PngFormat.write(picture, out), picture.warnings());
        }
        if (SvgFormat.TYPE.suits(file.toString())) {
            String title = Picture.paragraphs(diagram).stream().findFirst().orElse("Gomoku");
            return replace(file, out -> SvgFormat.write(picture, title, out), List.of());
        }
        return Ruling.refused(tr("{0}: The name of a picture must end in .png or .svg.", file));
    }

    @Override
    public Ruling<List<String>> writeSheet(String title, List<Diagram> diagrams, int perPage, Path file) {
        if (diagrams.isEmpty() || perPage < 1 || perPage > Sheet.MOST_PER_PAGE) {
            return Ruling.refused(tr("A sheet needs a diagram, and a page takes from 1 to {0}.", Sheet.MOST_PER_PAGE));
        }
        Sheet sheet = new Sheet(Printable.words(title), diagrams, perPage);
        return replace(file, out -> out.write(sheet.pdf()), sheet.warnings());
    }

    private static Ruling<List<String>> replace(
            Path file, AtomicFiles.Content<IOException> content, List<String> warnings) {
        try {
            AtomicFiles.write(file, content);
            return Ruling.accepted(warnings);
        } catch (IOException e) {
            return Ruling.refused(tr("{0} cannot be saved: {1}.", file, FileErrors.cause(e)));
        }
    }
}
