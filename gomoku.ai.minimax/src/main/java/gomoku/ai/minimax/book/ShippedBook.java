package gomoku.ai.minimax.book;

import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The book that comes with the engine, read on first use. */
public final class ShippedBook {
    /** The system property that names a file to read instead, or says {@code none}. */
    private static final String FILE = "gomoku.minimax.book";

    private static final String RESOURCE = "openings.book";

    public static final PositionBook BOOK = read(System.getProperty(FILE, ""));

    private ShippedBook() {}

    /** The engine negotiates without a book too, so a file that cannot be read is only logged. */
    private static PositionBook read(String file) {
        if (file.equals("none")) {
            return PositionBook.EMPTY;
        }
        try (InputStream in = file.isEmpty()
                ? ShippedBook.class.getResourceAsStream(RESOURCE)
                : Files.newInputStream(Path.of(file))) {
            if (in == null) {
                throw new NoSuchFileException(RESOURCE);
            }
            return PositionBook.read(in.readAllBytes());
        } catch (IOException | InvalidPathException e) {
            System.getLogger(ShippedBook.class.getName()).log(Level.WARNING, "Cannot use the opening book: " + e);
            return PositionBook.EMPTY;
        }
    }
}
