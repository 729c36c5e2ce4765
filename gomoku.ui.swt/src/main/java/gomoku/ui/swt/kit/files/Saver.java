package gomoku.ui.swt.kit.files;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.api.ui.UiThread;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Question;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Takes a document out: to a file, a picture or the clipboard. It asks before anything would be lost. */
public final class Saver {
    /** What writing a file would cost. */
    private record Losses(boolean replacesFile, List<String> leftOut) {}

    private static final Duration SLOW = Duration.ofSeconds(1);

    private final FileServices services;
    private final Messages messages;
    private final Records records;
    private final Document document;
    private final Runnable afterSaving;

    private Saver(FileServices services, Records records, Document document, Runnable afterSaving) {
        this.services = services;
        this.records = records;
        this.document = document;
        this.afterSaving = afterSaving;
        messages = services.workbench().messages();
    }

    /** There is none while the formats are missing. */
    public static Optional<Saver> of(FileServices services, Document document, Runnable afterSaving) {
        return services.records().get().map(records -> new Saver(services, records, document, afterSaving));
    }

    public void save() {
        document.file()
                .filter(RecordFile::isSaveTarget)
                .ifPresentOrElse(file -> saveTo(file.path(), Optional.of(file)), this::saveAs);
    }

    public void saveAs() {
        askName(tr("Save the game"), types(true)).ifPresent(file -> saveTo(file, Optional.empty()));
    }

    /** Writes a picture of the position that the board shows. */
    public void export() {
        askName(tr("Export a picture"), types(false))
                .ifPresent(file -> document.shown().ifPresent(game -> {
                    Runnable write = () -> write(game, file, written -> messages.inform(tr("Exported {0}.", file)));
                    services.tasks()
                            .run(
                                    () -> Ruling.accepted(new Losses(Files.exists(file), List.of())),
                                    losses -> confirm(tr("There is already a file {0}.", file), losses, write));
                }));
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
            messages.refuse(tr("There are no moves to copy."));
            return;
        }
        Widgets.copy(moves);
        messages.inform(tr("The moves are on the clipboard."));
    }

    private void saveTo(Path file, Optional<RecordFile> own) {
        document.whole().ifPresent(game -> {
            Consumer<RecordFile> adopt = document.whenSaved();
            Runnable write = () -> write(game, file, written -> {
                adopt.accept(written);
                messages.inform(tr("Saved {0}.", file));
                afterSaving.run();
            });
            String atStake = own.isPresent()
                    ? tr("{0} has changed since it was opened or saved here. Replacing it loses those changes.", file)
                    : tr("There is already a file {0}.", file);
            services.tasks()
                    .run(
                            () -> announcedIfSlow(file, () -> records.leftOut(List.of(game), file))
                                    .map(leftOut -> new Losses(
                                            own.map(RecordFile::hasChanged).orElseGet(() -> Files.exists(file)),
                                            leftOut)),
                            losses -> confirm(atStake, losses, write));
        });
    }

    private void confirm(String atStake, Losses losses, Runnable write) {
        String leftOut = String.join("\n", losses.leftOut());
        if (losses.replacesFile()) {
            Question.warn(
                    services.shell(),
                    tr("Replace the file?"),
                    (atStake + "\n" + leftOut).strip(),
                    new Reply(tr("Replace"), write));
        } else if (!leftOut.isEmpty()) {
            Question.ask(
                    services.shell(),
                    tr("Not everything fits"),
                    leftOut + "\n\n"
                            + tr("{0} keeps everything.", records.types().get(0)),
                    new Reply(tr("Save anyway"), write),
                    new Reply(tr("Save as…"), this::saveAs));
        } else {
            write.run();
        }
    }

    private void write(GameRecord game, Path file, Consumer<RecordFile> sequel) {
        services.tasks()
                .run(
                        () -> announcedIfSlow(file, () -> records.write(List.of(game), file))
                                .map(leftOut -> RecordFile.of(file)),
                        sequel);
    }

    /** A library of millions of nodes takes seconds. This runs on the task's thread. */
    private <T> T announcedIfSlow(Path file, Supplier<T> work) {
        AtomicBoolean done = new AtomicBoolean();
        UiThread ui = services.workbench().uiThread();
        ui.execute(() -> ui.later(SLOW, () -> {
            if (!done.get()) {
                messages.inform(tr("Saving {0}…", file));
            }
        }));
        try {
            return work.get();
        } finally {
            done.set(true);
        }
    }

    private Optional<Path> askName(String title, List<FileType> types) {
        String stem = document.file()
                .map(file -> file.name().replaceFirst("\\.[^.]*$", ""))
                .orElseGet(() -> "game-"
                        + DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmm")
                                .format(LocalDateTime.now(ZoneId.systemDefault())));
        return services.dialogs().toWrite(title, types, stem);
    }

    private List<FileType> types(boolean readable) {
        return records.types().stream()
                .filter(type -> type.canWrite() && type.canRead() == readable)
                .toList();
    }
}
