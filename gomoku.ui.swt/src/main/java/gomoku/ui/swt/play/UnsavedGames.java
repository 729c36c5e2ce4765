package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.format.RecordFile;
import gomoku.api.game.Autosaves;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.kit.files.Document;
import gomoku.ui.swt.kit.files.FileServices;
import gomoku.ui.swt.kit.files.Saver;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Shell;

/** The games that autosave could not write: it says so while there are any, and offers to save them elsewhere. */
public final class UnsavedGames {
    /** One such game, which need not be on the board any more. */
    private record Rescued(GameRecord game, Autosaves autosaves) implements Document {
        @Override
        public Optional<GameRecord> whole() {
            return Optional.of(game);
        }

        @Override
        public Consumer<RecordFile> whenSaved() {
            return file -> autosaves.noteSaved(game);
        }

        @Override
        public void open(GameRecord record, Optional<RecordFile> file, Runnable sequel) {
            throw new UnsupportedOperationException("It is only saved");
        }
    }

    private final Autosaves autosaves;
    private final FileServices files;
    private Optional<Messages.Message> offer = Optional.empty();

    public UnsavedGames(Autosaves autosaves, FileServices files) {
        this.autosaves = autosaves;
        this.files = files;
    }

    /** Call it after each change. */
    public void follow() {
        if (!autosaves.hasUnsaved()) {
            offer.ifPresent(Messages.Message::withdraw);
            offer = Optional.empty();
        } else if (offer.isEmpty()) {
            offer = Optional.of(files.workbench()
                    .messages()
                    .offer(
                            tr("Autosave is not working, so your latest moves are not on disk."),
                            new Reply(tr("Save elsewhere…"), () -> withUnsaved(games -> saveEach(games, () -> {}))),
                            new Reply(tr("Later"), () -> {})));
        }
    }

    /** Takes the step at once unless it would lose a game. Then the user has the last word. */
    public void leave(Runnable close) {
        if (!autosaves.hasUnsaved()) {
            close.run();
            return;
        }
        withUnsaved(games -> {
            if (games.isEmpty()) {
                close.run();
            } else {
                ask(games, close);
            }
        });
    }

    private void ask(List<GameRecord> games, Runnable close) {
        Question.ask(
                files.workbench().shell(Shell.class),
                tr("Save before leaving?"),
                trn(
                        games.size(),
                        "{0} game has moves that could not be autosaved in {1}. Leaving now loses them.",
                        "{0} games have moves that could not be autosaved in {1}. Leaving now loses them.",
                        files.settings().home()),
                new Reply(tr("Save elsewhere…"), () -> saveEach(games, close)),
                new Reply(tr("Leave anyway"), close));
    }

    private void withUnsaved(Consumer<List<GameRecord>> then) {
        files.tasks().run(() -> Ruling.accepted(autosaves.unsaved()), then);
    }

    private void saveEach(List<GameRecord> games, Runnable sequel) {
        if (games.isEmpty()) {
            files.workbench().refresh();
            sequel.run();
            return;
        }
        Saver.of(files, new Rescued(games.get(0), autosaves), () -> saveEach(games.subList(1, games.size()), sequel))
                .ifPresentOrElse(
                        Saver::saveAs,
                        () -> files.workbench()
                                .messages()
                                .warn(
                                        tr(
                                                "No file can be saved while the bundle with the file formats is not running.")));
    }
}
