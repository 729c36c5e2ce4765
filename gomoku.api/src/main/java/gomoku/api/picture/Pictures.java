package gomoku.api.picture;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.format.FileType;
import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that draws diagrams, with or without a display. Its calls can take seconds, so keep them off a window's
 * thread. A file is replaced in one step or not at all, and what comes back is a sentence for what could not be drawn,
 * or none.
 */
@ProviderType
public interface Pictures {
    /** The kinds of file that {@link #write} makes. */
    List<FileType> types();

    /** The diagram as the bytes of a PNG file. */
    byte[] png(Diagram diagram);

    /** The point that is nearest to a pixel of that picture. */
    Point pointAt(Diagram diagram, int x, int y);

    /** Writes the picture that the extension names. */
    Ruling<List<String>> write(Diagram diagram, Path file);

    /**
     * Writes a PDF file of A4 pages in black and white. The diagrams are numbered, and their answers follow on pages of
     * their own.
     *
     * @param perPage from 1 to 12
     */
    Ruling<List<String>> writeSheet(String title, List<Diagram> diagrams, int perPage, Path file);
}
