package gomoku.ui.study.board;

import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.study.notebook.Study;
import gomoku.ui.swt.kit.files.Document;
import java.util.Optional;
import java.util.function.Consumer;

/** The study's tree, as the File menu sees it. {@code show} puts it on the board. */
public record NotebookDocument(Study study, Runnable show) implements Document {
    @Override
    public Optional<GameRecord> whole() {
        return Optional.of(study.recordToSave());
    }

    @Override
    public Optional<GameRecord> shown() {
        return Optional.of(study.notebook().lineToCursor());
    }

    @Override
    public Optional<RecordFile> file() {
        return study.file();
    }

    @Override
    public Consumer<RecordFile> whenSaved() {
        return study.whenSaved();
    }

    @Override
    public void open(GameRecord record, Optional<RecordFile> file, Runnable sequel) {
        study.open(record, file, () -> {
            show.run();
            sequel.run();
        });
    }
}
