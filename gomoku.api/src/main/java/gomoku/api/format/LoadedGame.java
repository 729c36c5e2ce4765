package gomoku.api.format;

import gomoku.api.record.GameRecord;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** One game of a file. Every line of its tree can be replayed. */
@ProviderType
public interface LoadedGame {
    /** The game, with its rule set and size settled. */
    GameRecord record();

    /** One line that tells it from the file's other games: the players, the length and the result. */
    String title();

    /** What was assumed or left out in reading it, each a sentence. */
    List<String> warnings();
}
