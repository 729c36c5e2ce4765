package gomoku.api.game;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The service that gives autosaved games back. Its methods read files, so call them off the UI thread. */
@ProviderType
public interface Autosaves {
    /** Games that were left unfinished and that no running instance holds, newest first. */
    List<SavedGame> unfinished();

    /** The unfinished games that have a {@link GameSettings#custody()}, and so are not among {@link #unfinished()}. */
    List<SavedGame> inCustody();

    /** The latest games that were finished or shelved, newest first. */
    List<SavedGame> recent();

    /** The files of all the games that were finished or shelved, by name. None of them is read for this. */
    List<Path> journals();

    /** The game in one of the {@link #journals()}, even while it is on a board. Its root notes which AI a person played, and with what help. */
    Ruling<GameRecord> readJournal(Path journal);

    /** Reads a game from either list, and leaves it as it is. */
    Ruling<GameRecord> read(SavedGame game);

    /** Opens a listed game with its players, variations and clocks. A recent game is in nobody's custody any more. */
    Ruling<Game> resume(SavedGame game);

    /** Moves an unfinished game to the recent games, so that it is not offered again. */
    void shelve(SavedGame game);

    /** Deletes a listed game for good. Refused while it is on a board. */
    Ruling<SavedGame> delete(SavedGame game);

    /** Keeps a game that another machine runs, and its rematches, among the recent games, unless it is only watched. */
    Subscription follow(Game remote);

    /** Whether a game of this run, open or left, is ahead of the disk. Any thread may ask: it touches no file. */
    boolean hasUnsaved();

    /** Whether the disk has taken any game of this run. If not, the home folder may never have been writable. */
    boolean hasWorked();

    /** Tries the disk again, and returns the games of this run that it still lacks, the oldest first. */
    List<GameRecord> unsaved();

    /** Says that the user has saved this to a file, so that it no longer counts as unsaved until it is played on. */
    void noteSaved(GameRecord game);
}
