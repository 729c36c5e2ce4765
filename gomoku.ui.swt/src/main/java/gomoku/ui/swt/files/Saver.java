package gomoku.ui.swt.files;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.ui.swt.dialogs.Question;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Document;
import gomoku.ui.swt.model.Reply;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;

/** Takes the game on the board out: to a file, a picture or the clipboard. It asks before anything would be lost. */
public final class Saver {
    /** What writing a file would cost. */
    private record Losses(boolean replacesFile, List<String> leftOut) {}

    private final Bench bench;
    private final Desk desk;
    private final Shell shell;
    private final Records records;
    private final Document document;
    private final Runnable afterSaving;

    public Saver(Bench bench, Records records) {
        this(bench, records, bench.document(), () -> {});
    }

    public Saver(Bench bench, Records records, Document document, Runnable afterSaving) {
        this.document = document;
        this.afterSaving = afterSaving;
        this.bench = bench;
        desk = bench.desk();
        shell = bench.shell(Shell.class);
        this.records = records;
    }

    public void save() {
        document.saveTarget().ifPresentOrElse(file -> saveTo(file, true), this::saveAs);
    }

    public void saveAs() {
        askName(tr("Save the game"), types(true)).ifPresent(file -> saveTo(file, false));
    }

    /** Writes a picture of the position that the board shows. */
    public void export() {
        askName(tr("Export a picture"), types(false))
                .ifPresent(file -> document.shown()
                        .ifPresent(game -> desk.chores()
                                .run(
                                        () -> Ruling.accepted(new Losses(Files.exists(file), List.of())),
                                        losses -> confirm(
                                                file,
                                                losses,
                                                () -> write(
                                                        game,
                                                        file,
                                                        () -> desk.messages().inform(tr("Exported {0}.", file)))))));
    }

    public boolean canSave() {
        return !types(true).isEmpty();
    }

    public boolean canExport() {
        return !types(false).isEmpty();
    }

    /** Copies the moves that lead to the position that the board shows. */
    public void copy() {
        String moves = document.shown().map(records::moveList).orElse("");
        if (moves.isEmpty()) {
            desk.messages().refuse(tr("There are no moves to copy."));
            return;
        }
        bench.copy(moves);
        desk.messages().inform(tr("The moves are on the clipboard."));
    }

    private void saveTo(Path file, boolean itsOwn) {
        document.whole().ifPresent(game -> {
            Runnable adopt = document.adoption(file);
            Runnable write = () -> write(game, file, () -> {
                adopt.run();
                desk.messages().inform(tr("Saved {0}.", file));
                afterSaving.run();
            });
            desk.chores()
                    .run(
                            () -> records.leftOut(List.of(game), file)
                                    .map(leftOut -> new Losses(!itsOwn && Files.exists(file), leftOut)),
                            losses -> confirm(file, losses, write));
        });
    }

    private void confirm(Path file, Losses losses, Runnable write) {
        String leftOut = String.join("\n", losses.leftOut());
        if (losses.replacesFile()) {
            String text = tr("There is already a file {0}.", file) + "\n" + leftOut;
            Question.warn(shell, tr("Replace the file?"), text.strip(), new Reply(tr("Replace"), write));
        } else if (!leftOut.isEmpty()) {
            Question.ask(
                    shell,
                    tr("Not everything fits"),
                    leftOut + "\n\n"
                            + tr("{0} keeps everything.", records.types().get(0)),
                    new Reply(tr("Save anyway"), write),
                    new Reply(tr("Save as…"), this::saveAs));
        } else {
            write.run();
        }
    }

    private void write(GameRecord game, Path file, Runnable sequel) {
        desk.chores().run(() -> records.write(List.of(game), file), leftOut -> sequel.run());
    }

    private Optional<Path> askName(String title, List<FileType> types) {
        String stem = document.fileName()
                .map(name -> name.replaceFirst("\\.[^.]*$", ""))
                .orElseGet(() -> "game-"
                        + DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmm")
                                .format(LocalDateTime.now(ZoneId.systemDefault())));
        return new FileDialogs(shell, desk.services().settings()).toWrite(title, types, stem);
    }

    private List<FileType> types(boolean readable) {
        return records.types().stream()
                .filter(type -> type.canWrite() && type.canRead() == readable)
                .toList();
    }
}
