package gomoku.api.ai;

import gomoku.api.Ruling;
import org.osgi.annotation.versioning.ProviderType;

/** The service that runs computer players, for games, hints and protocols alike. */
@ProviderType
public interface AiRunner {
    /** Starts a player on a thread of its own. Refused if it is not installed, or has been set aside. */
    Ruling<AiSession> open(String aiId, AiOptions options);
}
