package gomoku.api.library;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Position;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that keeps the user's games: those that were imported, and those that the user finished. Its calls read
 * the disk, so keep them off a window's thread. A refusal names the file and the cause.
 */
@ProviderType
public interface GameLibrary {
    /** What a list of games is sorted by. Later releases may add to these. */
    enum Order {
        /** The order of their arrival. */
        ADDED,
        /** Black's name. */
        BLACK,
        /** White's name. */
        WHITE,
        /** The result. */
        RESULT,
        /** The date. */
        DATE,
        /** The event. */
        EVENT,
        /** The rule set's id. */
        RULE,
        /** The opening's name. */
        OPENING,
        /** The number of moves. */
        MOVES
    }

    /** What was played in that position, however it was reached and turned, in the games that pass the filter. */
    Ruling<Exploration> explore(String ruleId, Position position, GameFilter filter);

    /** The ids of the games that pass the filter. Those that lack what they are sorted by come last. */
    Ruling<List<Integer>> find(GameFilter filter, Order order, boolean descending);

    /** The ids of the games that the user has finished in this program, in the order of their arrival. */
    Ruling<List<Integer>> ownGames();

    /** The facts of those games, in the same order. One that has been removed is left out. */
    Ruling<List<LibraryGame>> describe(List<Integer> ids);

    /** A game as it was imported. */
    Ruling<GameRecord> read(int id);

    /**
     * Adds the games of files, folders and archives to the collection of that name, which is made if need be. If the
     * name is empty, it is taken from the paths. What was added before a cancellation or a failure stays.
     */
    ImportReport importFiles(List<Path> paths, String collection, ReadOptions options);

    /** Writes those games in the format that the extension names. Returns a sentence for what it could not hold. */
    Ruling<List<String>> export(List<Integer> ids, Path file);

    /** The collections by name, the oldest first, each with its number of games. */
    Ruling<Map<String, Integer>> collections();

    /** Gives a collection a name that no other has. Returns that name as it is stored. */
    Ruling<String> rename(String collection, String newName);

    /** Removes a collection, and those of its games that are in no other. Returns how many those were. */
    Ruling<Integer> remove(String collection);

    /** Calls the listener, on any thread, after this instance of the program has changed the library. */
    Subscription subscribe(Runnable listener);
}
