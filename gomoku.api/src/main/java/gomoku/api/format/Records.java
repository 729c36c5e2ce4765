package gomoku.api.format;

import gomoku.api.Ruling;
import gomoku.api.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that opens and saves games in every installed format. Its calls can take seconds, so keep them off a
 * window's thread. A refusal names the file, the place and the cause.
 */
@ProviderType
public interface Records {
    /** The kinds of file that are known at this moment. The first is the one that keeps everything. */
    List<FileType> types();

    /**
     * The games of a file, at least one. The content decides the format, and a .zip or .gz archive gives the games of
     * the files in it. The games of a collection are replayed {@linkplain LoadedGame on demand}.
     */
    Ruling<List<LoadedGame>> read(Path file, ReadOptions options);

    /** The games in pasted text, at least one: a move list, a link, or the content of a text format. */
    Ruling<List<LoadedGame>> readText(String text, ReadOptions options);

    /** What {@link #write} would leave out, without writing anything. */
    Ruling<List<String>> leftOut(List<GameRecord> games, Path file);

    /**
     * Writes the format that the extension names; a picture shows the position at the head. The file is replaced in
     * one step or not at all, and what it held becomes an {@link EarlierVersion}. Returns a sentence for what the format could not hold, or none.
     */
    Ruling<List<String>> write(List<GameRecord> games, Path file);

    /**
     * Works out the saving of one open game. In its own file it takes its old place, in that file's format. Another file
     * is replaced, in the format that the extension names, unless it is a collection: to that the game is added. A
     * file's other games are left as they are, and where its format does not allow that, the save is refused.
     */
    Ruling<PendingSave> prepareSave(GameRecord game, RecordFile file);

    /** What saves have replaced, the newest first. Only so many are kept. */
    List<EarlierVersion> earlierVersions();

    /** Puts a version back, and returns its file. What that file holds now becomes an earlier version in its turn. */
    Ruling<Path> restore(EarlierVersion version);

    /** The moves as far as the head, as text for the clipboard, such as "h8 i9 j10". */
    String moveList(GameRecord game);
}
