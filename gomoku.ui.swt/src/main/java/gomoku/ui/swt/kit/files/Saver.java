package gomoku.ui.swt.kit.files;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.format.PendingSave;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.api.ui.UiThread;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Question;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Takes a document out: to a file or the clipboard. It asks before anything would be lost. */
public final class Saver {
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
                .filter(file ->
                        !document.asksWhereToSave() || types().stream().noneMatch(type -> type.suits(file.name())))
                .ifPresentOrElse(this::saveTo, this::saveAs);
    }

    public void saveAs() {
        askName(tr("Save the game"), types())
                .map(path -> document.file().filter(own -> own.isAt(path)).orElseGet(() -> RecordFile.of(path)))
                .ifPresent(this::saveTo);
    }

    public boolean canSave() {
        return !types().isEmpty();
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

    private void saveTo(RecordFile file) {
        document.whole().ifPresent(game -> {
            Consumer<RecordFile> adopt = document.whenSaved();
            attempt(
                    file,
                    () -> records.prepareSave(game, file),
                    save -> confirm(file, save, () -> attempt(file, save::commit, adopt.andThen(this::announce))));
        });
    }

    private void confirm(RecordFile file, PendingSave save, Runnable commit) {
        String leftOut = String.join("\n", save.leftOut());
        List<String> atStake = new ArrayList<>(save.cautions());
        if (save.replacesFile()) {
            atStake.add(0, tr("There is already a file {0}.", file.path()));
        }
        if (!atStake.isEmpty()) {
            Question.warn(
                    services.shell(),
                    tr("Replace the file?"),
                    (String.join(" ", atStake) + "\n" + leftOut).strip() + "\n\n"
                            + tr("File > Earlier versions brings back what is replaced."),
                    new Reply(save.replacesFile() ? tr("Replace") : tr("Save anyway"), commit),
                    new Reply(tr("Save as…"), this::saveAs));
        } else if (!leftOut.isEmpty()) {
            Question.ask(
                    services.shell(),
                    tr("Not everything fits"),
                    leftOut + "\n\n"
                            + tr("{0} keeps everything.", records.types().get(0)),
                    new Reply(tr("Save anyway"), commit),
                    new Reply(tr("Save as…"), this::saveAs));
        } else {
            commit.run();
        }
    }

    private void announce(RecordFile written) {
        OptionalInt number = written.gameNumber();
        messages.inform(
                number.isPresent()
                        ? tr("Saved game {0} of {1}.", number.getAsInt(), written.path())
                        : tr("Saved {0}.", written.path()));
        afterSaving.run();
    }

    /** Whatever keeps the game out of one file, there is the way out to another. */
    private <T> void attempt(RecordFile file, Supplier<Ruling<T>> work, Consumer<T> then) {
        services.tasks().ask(() -> announcedIfSlow(file.path(), work), answer -> {
            if (answer.isAccepted()) {
                then.accept(answer.value());
            } else {
                Question.ask(
                        services.shell(), tr("Not saved"), answer.refusal(), new Reply(tr("Save as…"), this::saveAs));
            }
        });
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
        document.file().ifPresent(file -> services.dialogs().startBeside(file.path()));
        return services.dialogs().toWrite(title, types, FileDialogs.stemOf(document.file()));
    }

    private List<FileType> types() {
        return records.types().stream()
                .filter(type -> type.canWrite() && type.canRead())
                .toList();
    }
}
