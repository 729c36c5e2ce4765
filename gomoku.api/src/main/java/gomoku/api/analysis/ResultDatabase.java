package gomoku.api.analysis;

import gomoku.api.Ruling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.osgi.annotation.versioning.ProviderType;

/** The service that keeps results on disk. The library provides it. */
@ProviderType
public interface ResultDatabase extends ResultStore {
    /** What became of a file's positions. Later releases may add to it. */
    @ProviderType
    interface Imported {
        /** The positions whose result was taken in. */
        long results();

        /** Those that were left out, since they have no result or a board that the program lacks. */
        long skipped();

        /** A sentence for each kind of thing that was left out. */
        List<String> warnings();
    }

    /** How many results it holds. */
    long count() throws IOException;

    /** Forgets them all. */
    void clear() throws IOException;

    /**
     * Takes in a Rapfi or Yixin position database, as the source {@link StoredResult#IMPORTED}: all of it, or nothing
     * if it is damaged, does not fit or is cancelled.
     *
     * @param progress hears the part that is done, from 0 to 1
     */
    Ruling<Imported> importFile(Path file, DoubleConsumer progress, BooleanSupplier cancelled);
}
