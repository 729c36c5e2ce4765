package gomoku.ui.study.board;

import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.study.notebook.Study;
import gomoku.ui.swt.kit.files.Document;
import java.util.Optional;

/** The branch at the study's cursor. Saving it leaves the study tied to its own file, and as unsaved as it was. */
public record BranchDocument(Study study) implements Document {
    @Override
    public Optional<GameRecord> whole() {
        return Optional.of(study.notebook().branch());
    }

    @Override
    public Optional<GameRecord> shown() {
        return Optional.of(study.notebook().lineToCursor());
    }

    @Override
    public void open(GameRecord record, Optional<RecordFile> file, Runnable sequel) {
        study.open(record, file, sequel);
    }
}
