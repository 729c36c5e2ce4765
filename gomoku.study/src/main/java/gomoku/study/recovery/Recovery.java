package gomoku.study.recovery;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.api.ui.UiThread;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.Study;
import gomoku.support.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of a study's unsaved edits on disk, and offers it again after a run that ended without asking. */
public final class Recovery implements AutoCloseable {
    static final String FOLDER = "studies";

    private static final Duration DELAY = Duration.ofMillis(900);
    private static final Duration RETRY = Duration.ofSeconds(5);
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(30);

    @FunctionalInterface
    private interface FileWork {
        void run() throws IOException;
    }

    private final Study study;
    private final Supplier<Optional<Records>> formats;
    private final UiThread ui;
    private final Messages messages;
    private final Path folder;
    private final ExecutorService disk = Threads.serial("gomoku-study-recovery");
    private Optional<Messages.Message> offer = Optional.empty();

    /** The tree that was last sent to the disk; empty while no copy is needed. */
    private Optional<Node> kept = Optional.empty();

    /** The file that the copy refers to. A save while the user edits on makes it another. */
    private Optional<RecordFile> keptFile = Optional.empty();

    private boolean due;
    private boolean retryDue;
    private Optional<Messages.Message> warning = Optional.empty();

    // Only the disk's thread uses these.
    private @Nullable RecoveryFile own;
    private @Nullable RecoveryFile offered;
    private boolean failing;

    public Recovery(Study study, Path home, Supplier<Optional<Records>> formats, UiThread ui, Messages messages) {
        this.study = study;
        this.formats = formats;
        this.ui = ui;
        this.messages = messages;
        folder = home.resolve(FOLDER);
        study.subscribe(this::follow);
    }

    /** Brings the copy up to date after a moment, so that a burst of edits is written once. */
    private void follow() {
        if (!due && isBehind()) {
            due = true;
            // By way of the disk's thread, so that writes of a large tree do not pile up.
            ui.later(DELAY, () -> onDisk(() -> ui.execute(this::update)));
        }
    }

    /** Offers the newest study that an earlier run left unsaved. Until the user answers, it stays on disk. */
    public void offerLeftOver(Runnable onOpened) {
        formats.get()
                .ifPresent(records -> onDisk(() -> {
                    offered = RecoveryFile.leftOverIn(folder).orElse(null);
                    if (offered != null) {
                        Ruling<GameRecord> read = records.read(offered.path(), ReadOptions.DEFAULTS)
                                .map(games -> games.get(0).record());
                        ui.execute(() -> offer(read, records, onOpened));
                    }
                }));
    }

    private void offer(Ruling<GameRecord> read, Records records, Runnable onOpened) {
        if (disk.isShutdown()) {
            return;
        }
        Reply discard = new Reply(tr("Discard"), () -> onDisk(this::deleteOffered));
        if (read.isRefused()) {
            offer = Optional.of(messages.offer(tr("An unsaved study cannot be opened. {0}", read.refusal()), discard));
            return;
        }
        Reply open = new Reply(tr("Open it"), () -> restore(read.value(), records, onOpened));
        offer = Optional.of(messages.offer(tr("A study was left unsaved last time."), open, discard));
    }

    private void restore(GameRecord copy, Records records, Runnable onOpened) {
        // Its file may be a library that takes seconds to read.
        Messages.Message waiting = messages.offer(tr("Opening the unsaved study…"));
        offer = Optional.of(waiting);
        onDisk(() -> {
            StudyCopy.Restored restored = StudyCopy.restore(copy, records);
            ui.execute(() -> {
                waiting.withdraw();
                open(restored, onOpened);
            });
        });
    }

    private void open(StudyCopy.Restored restored, Runnable onOpened) {
        if (disk.isShutdown()) {
            return;
        }
        study.openUnsaved(restored.record(), restored.file(), restored.fileTree(), () -> {
            kept = unsavedTree();
            keptFile = study.file();
            onDisk(this::adoptOffered);
            onOpened.run();
            restored.warning().ifPresent(messages::warn);
        });
    }

    private Optional<Node> unsavedTree() {
        return Optional.of(study.notebook()).filter(Notebook::hasUnsavedEdits).map(Notebook::tree);
    }

    private boolean isBehind() {
        return !unsavedTree().equals(kept) || (kept.isPresent() && !study.file().equals(keptFile));
    }

    private void update() {
        due = false;
        boolean isNew = isBehind();
        kept = unsavedTree();
        keptFile = study.file();
        if (kept.isEmpty()) {
            onDisk(this::deleteOwn);
        } else {
            StudyCopy copy = new StudyCopy(study.recordToSave(), study.file(), study.fileTree());
            formats.get().ifPresent(records -> onDisk(() -> write(copy, isNew, records)));
        }
    }

    private void write(StudyCopy copy, boolean isNew, Records records) throws IOException {
        if (own != null && !own.isHeld()) {
            // Its folder was emptied or removed.
            RecoveryFile lost = own;
            own = null;
            lost.close();
        }
        if (own == null) {
            own = RecoveryFile.createIn(folder);
        }
        if (isNew || failing || !Files.exists(own.path())) {
            Ruling<List<String>> written = records.write(List.of(copy.toRecord()), own.path());
            if (written.isRefused()) {
                complain(written.refusal());
            } else {
                recover();
            }
        }
    }

    private void deleteOwn() throws IOException {
        if (own != null) {
            own.delete();
            own = null;
        }
        recover();
    }

    private void deleteOffered() throws IOException {
        if (offered != null) {
            offered.delete();
            offered = null;
        }
    }

    private void adoptOffered() throws IOException {
        deleteOwn();
        own = offered;
        offered = null;
    }

    private void letGo() throws IOException {
        if (own != null) {
            own.close();
        }
        if (offered != null) {
            offered.close();
        }
    }

    private void onDisk(FileWork work) {
        if (disk.isShutdown()) {
            return;
        }
        disk.execute(() -> {
            try {
                work.run();
            } catch (IOException | UncheckedIOException failure) {
                complain(tr("The folder {0} cannot be written.", folder));
            }
        });
    }

    /** Says so once in each spell, and tries again until it is over. */
    private void complain(String cause) {
        if (!failing) {
            failing = true;
            ui.execute(() -> warning = Optional.of(messages.warn(tr("The study is not autosaved. {0}", cause))));
        }
        ui.execute(this::retryLater);
    }

    private void retryLater() {
        if (!retryDue && kept.isPresent()) {
            retryDue = true;
            ui.later(RETRY, () -> {
                retryDue = false;
                update();
            });
        }
    }

    private void recover() {
        if (failing) {
            failing = false;
            ui.execute(() -> warning.ifPresent(Messages.Message::withdraw));
        }
    }

    /** Waits until the disk has the latest edits, if they are still unsaved. */
    @Override
    public void close() {
        offer.ifPresent(Messages.Message::withdraw);
        update();
        onDisk(this::letGo);
        disk.shutdown();
        try {
            disk.awaitTermination(TIME_TO_FINISH.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
