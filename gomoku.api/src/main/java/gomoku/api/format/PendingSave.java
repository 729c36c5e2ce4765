package gomoku.api.format;

import gomoku.api.Ruling;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** A save that is worked out but not yet done, so that the user can be asked first. */
@ProviderType
public interface PendingSave {
    /** Whether it takes the place of a file that the game has not come from. */
    boolean replacesFile();

    /** What else the user may not expect, each a sentence: that the file has changed on disk, for one. */
    List<String> cautions();

    /** A sentence for what the format cannot hold, or none. */
    List<String> leftOut();

    /** Writes the file in one step or not at all. Refused if the file has changed while the user was being asked. */
    Ruling<RecordFile> commit();
}
