package gomoku.ui.swt.kit.files;

import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import java.util.Optional;
import java.util.function.Consumer;

/** What the File menu acts on: the game, or whatever another perspective's board holds. */
public interface Document {
    /** Everything that Save writes. */
    Optional<GameRecord> whole();

    /** A record whose head is the position on the board. */
    default Optional<GameRecord> shown() {
        return whole();
    }

    /** The file that it is tied to, if any. */
    default Optional<RecordFile> file() {
        return Optional.empty();
    }

    /** Whether Save only suggests the file, because the document may have become another game than the one there. */
    default boolean asksWhereToSave() {
        return false;
    }

    /** Returns the step to take once what {@link #whole} returns now has been saved to a file. */
    default Consumer<RecordFile> whenSaved() {
        return file -> {};
    }

    /** Takes in another record, and then runs the sequel. */
    void open(GameRecord record, Optional<RecordFile> file, Runnable sequel);
}
