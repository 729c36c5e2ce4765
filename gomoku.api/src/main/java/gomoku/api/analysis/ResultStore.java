package gomoku.api.analysis;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that keeps results, one for each position and source, within a size limit. Its calls may wait for the
 * disk, and may come from any thread. A failure's message is a sentence for the user.
 */
@ProviderType
public interface ResultStore {
    /** What every source holds of the positions with these hashes. */
    List<StoredResult> find(Collection<Long> positions) throws IOException;

    /** Keeps each, unless its source has one of more {@linkplain StoredResult#weight() weight} for the position. */
    void put(Collection<StoredResult> results) throws IOException;
}
