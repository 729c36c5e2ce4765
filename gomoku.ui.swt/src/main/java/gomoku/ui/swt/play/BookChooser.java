package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.game.GameSettings;
import gomoku.support.play.SeatBooks;
import gomoku.ui.swt.kit.files.FileDialogs;
import gomoku.ui.swt.kit.files.FileServices;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Shell;

/** Asks for a library that the computer is to play from, and reads it before any clock runs. */
public record BookChooser(FileServices files, Supplier<Optional<SeatBooks>> books) {
    public boolean isAvailable() {
        return books.get().isPresent() && files.records().get().isPresent();
    }

    public Optional<Path> ask(Shell parent) {
        List<FileType> types = files.records().get().stream()
                .flatMap(records -> records.types().stream())
                .filter(FileType::canRead)
                .toList();
        return new FileDialogs(parent, files.settings()).toOpen(tr("Play from a library"), tr("Game files"), types);
    }

    /** Hands the file back on the UI thread once it has been read, or else why it cannot be that game's book. */
    public void read(Path file, GameSettings game, Consumer<Ruling<Path>> then) {
        files.tasks()
                .ask(
                        () -> SeatBooks.objection(books.get(), file, game.ruleId(), game.size())
                                .map(Ruling::<Path>refused)
                                .orElse(Ruling.accepted(file)),
                        then);
    }

    public static String reading(Path file) {
        return tr("Reading {0}…", Conditions.book(Optional.of(file)));
    }
}
