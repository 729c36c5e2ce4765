package gomoku.engine.store;

import gomoku.api.record.Node;
import gomoku.support.LockedFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes one game down as it happens. What cannot be written now is kept, and tried again with the next change. */
public final class Journal {
    private final Journals folders;
    private final List<String> backlog = new ArrayList<>();
    private @Nullable LockedFile file;
    private long length;
    private boolean hasBegun;
    private GameData start;
    private GameData latest;

    /** A journal that gets its file when something is first played. */
    Journal(Journals folders, GameData start) {
        this.folders = folders;
        this.start = start;
        latest = start;
    }

    /** A journal that goes on in a file from which the first {@code length} bytes were read. */
    Journal(Journals folders, GameData data, LockedFile file, long length) {
        this(folders, data);
        this.file = file;
        this.length = length;
        hasBegun = true;
    }

    public GameData data() {
        return latest;
    }

    /** Notes the game as it is now. {@code played} is the step that was added to its tree, if one was. */
    public void write(Optional<Node> played, GameData data) {
        GameData before = latest;
        latest = data;
        if (!data.settings().autosave()) {
            return;
        }
        // A board that was only looked at is not worth offering back.
        hasBegun |=
                played.isPresent() || data.record().head() != before.record().head() || isNewlyOver(before);
        if (!hasBegun) {
            start = data;
            return;
        }
        JournalFormat.entry(before, played, data).ifPresent(backlog::add);
        flush();
    }

    /** Frees the file. A game that is shelved is not offered back. */
    public void close(boolean shelve) {
        flush();
        try (LockedFile held = file) {
            if (held != null && shelve) {
                held.moveTo(folders.kept());
            }
        } catch (IOException e) {
            folders.home().cannotWrite(e);
        }
        file = null;
    }

    private boolean isNewlyOver(GameData before) {
        return latest.record().head() > 0
                && latest.record().result().isPresent()
                && before.record().result().isEmpty();
    }

    private void flush() {
        if (backlog.isEmpty()) {
            return;
        }
        try {
            if (file == null) {
                file = LockedFile.lock(folders.newFile());
            }
            Writer out = new BufferedWriter(new OutputStreamWriter(file.from(length), StandardCharsets.UTF_8));
            if (length == 0) {
                JournalFormat.writeStart(start, out);
            }
            out.write(String.join("", backlog));
            out.flush();
            length = file.length();
            backlog.clear();
            file.moveTo(latest.record().result().isPresent() ? folders.kept() : folders.running());
        } catch (IOException e) {
            folders.home().cannotWrite(e);
        }
    }
}
