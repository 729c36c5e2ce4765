package gomoku.engine.store;

import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.support.LockedFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes one game down as it happens. What cannot be written now is kept, and tried again with the next change. */
public final class Journal {
    private final Journals folders;
    private final List<String> backlog = new ArrayList<>();
    private volatile @Nullable LockedFile file;

    /** How much of the file is sound. While that is nothing, the start has yet to be written. */
    private long length;

    private boolean hasBegun;
    private boolean isShelved;
    private boolean isClosed;
    private volatile boolean isSavedElsewhere;
    private GameData start;
    private volatile GameData latest;

    /** A journal that gets its file when something is first played. A shelved one is never offered back. */
    Journal(Journals folders, GameData start, boolean isShelved) {
        this.folders = folders;
        this.start = start;
        this.isShelved = isShelved;
        latest = start;
        folders.opened(this);
    }

    /** A journal that goes on in a file from which the first {@code length} bytes were read. */
    Journal(Journals folders, GameData data, LockedFile file, long length) {
        this(folders, data, false);
        this.file = file;
        this.length = length;
        hasBegun = true;
    }

    /** Whether it has that journal locked, in whichever folder. */
    boolean holds(Path journal) {
        LockedFile held = file;
        return held != null && held.path().endsWith(journal.getFileName());
    }

    public GameData data() {
        return latest;
    }

    /** Notes the game as it is now. {@code played} is the step that was added to its tree, if one was. */
    public void write(Optional<Node> played, GameData data) {
        note(played, data);
        if (data.settings().autosave()) {
            folders.retryOthers(this);
        }
    }

    private synchronized void note(Optional<Node> played, GameData data) {
        GameData before = latest;
        latest = data;
        if (!data.settings().autosave() || isClosed) {
            return;
        }
        // A board that was only looked at is not worth offering back.
        boolean hasMoved =
                played.isPresent() || data.record().head() != before.record().head() || isNewlyOver(before);
        hasBegun |= hasMoved;
        if (!hasBegun) {
            start = data;
            return;
        }
        if (hasMoved) {
            isSavedElsewhere = false;
        }
        JournalFormat.entry(before, played, data).ifPresent(backlog::add);
        flush();
    }

    /** Frees the file. A game that is shelved is not offered back. One that is behind goes on being tried. */
    public synchronized void close(boolean shelve) {
        isShelved |= shelve;
        isClosed = true;
        flush();
    }

    /** The user has saved that record to a file. If it is this game as it stands, nothing is at stake any more. */
    synchronized void noteSaved(GameRecord saved) {
        GameRecord own = latest.record();
        if (actions(saved).equals(actions(own)) && saved.result().equals(own.result())) {
            isSavedElsewhere = true;
        }
    }

    boolean isSavedElsewhere() {
        return isSavedElsewhere;
    }

    static List<Optional<Action>> actions(GameRecord game) {
        return game.line().stream().map(Node::action).toList();
    }

    private boolean isNewlyOver(GameData before) {
        return latest.record().head() > 0
                && latest.record().result().isPresent()
                && before.record().result().isEmpty();
    }

    /** Brings the disk up to date, and tells the folders whether that worked. */
    synchronized void flush() {
        if (!hasBegun) {
            return;
        }
        boolean hasNews = length == 0 || !backlog.isEmpty();
        try {
            append();
            folders.caughtUp(this);
        } catch (IOException e) {
            folders.fellBehind(this, e);
            return;
        }
        LockedFile held = Objects.requireNonNull(file);
        try {
            // A recent game that was only looked at stays among the recent games.
            if (hasNews || isShelved) {
                held.moveTo(folder());
            }
        } catch (IOException e) {
            folders.cannotMove(held.path(), e);
        }
        if (isClosed) {
            release();
            hasBegun = false;
        }
    }

    private Path folder() {
        return isShelved || latest.record().result().isPresent() ? folders.kept() : folders.running();
    }

    private void append() throws IOException {
        if (file != null && !file.isInPlace(length)) {
            // It was removed, cut short or exchanged, so what is written to it would never be found.
            release();
            length = 0;
            start = latest;
            backlog.clear();
        }
        if (length > 0 && backlog.isEmpty()) {
            return;
        }
        if (file == null) {
            file = LockedFile.lock(folders.newFile(folder()));
        }
        Writer out = new BufferedWriter(new OutputStreamWriter(file.from(length), StandardCharsets.UTF_8));
        if (length == 0) {
            JournalFormat.writeStart(start, folders.trees(), out);
        }
        out.write(String.join("", backlog));
        out.flush();
        length = file.length();
        backlog.clear();
    }

    private void release() {
        try {
            Objects.requireNonNull(file).close();
        } catch (IOException e) {
            // Nothing is buffered, and the lock goes with the process at the latest.
        }
        file = null;
    }
}
