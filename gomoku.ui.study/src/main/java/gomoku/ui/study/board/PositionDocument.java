package gomoku.ui.study.board;

import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.Selection;
import gomoku.ui.swt.kit.files.Document;
import java.util.Optional;

/** The position in the editor or of a puzzle, as the File menu sees it. It is tied to no file. */
public record PositionDocument(Selection selection, Destination destination) implements Document {
    /** Where a record goes that is opened or pasted. */
    @FunctionalInterface
    public interface Destination {
        void open(GameRecord record, Optional<RecordFile> file, Runnable sequel);
    }

    @Override
    public Optional<GameRecord> whole() {
        return selection.record();
    }

    @Override
    public void open(GameRecord record, Optional<RecordFile> file, Runnable sequel) {
        destination.open(record, file, sequel);
    }
}
