package gomoku.api.format;

import gomoku.api.record.GameRecord;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One game of a file. Every line of its tree can be replayed.
 *
 * <p>Where a file holds several games, each is replayed only when {@link #record} or {@link #warnings} is called, and
 * its tree is kept only while the caller keeps it. So a collection can be listed by its headers, and gone through game
 * by game in little memory. A game that then proves unreadable has no moves, and a warning with the cause.
 */
@ProviderType
public interface LoadedGame {
    /** The game, with its rule set and size settled. */
    GameRecord record();

    /** What the file says about the game. This never replays it. */
    GameHeader header();

    /** One line that tells it from the file's other games: the players, the length and the result. */
    String title();

    /** What was assumed or left out in reading it, each a sentence. */
    List<String> warnings();

    /** Where {@link Records#prepareSave} puts it back; empty for pasted text. This replays it, as {@link #record} does. */
    default Optional<RecordFile> file() {
        return Optional.empty();
    }
}
