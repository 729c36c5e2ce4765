package gomoku.api.coach;

import org.osgi.annotation.versioning.ProviderType;

/** The service that works out the user's {@link Progress} from the finished games. It is optional. */
@ProviderType
public interface ProgressLog {
    /** Reads the disk, so call it off the UI thread. */
    Progress read();

    /** Counts only the games that begin from now on. No game is deleted. */
    void reset();
}
