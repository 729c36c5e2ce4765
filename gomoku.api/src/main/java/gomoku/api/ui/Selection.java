package gomoku.api.ui;

import gomoku.api.Subscription;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import java.util.Optional;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/** The position on the board, in whichever perspective is shown. Use it on the UI thread. */
@ProviderType
public interface Selection {
    /** What the board shows. There is nothing only while no game can start. */
    Optional<Scene> scene();

    /** The record behind the board, with its head at the position that is shown. */
    Optional<GameRecord> record();

    /** The file that the record came from, or was saved to. */
    Optional<RecordFile> file();

    /** Calls the listener on the UI thread whenever the board shows another scene. Any thread may call this. */
    Subscription subscribe(Consumer<Scene> listener);

    /** Takes a step, as the board's key would. In a game this only looks back, and takes nothing back. */
    void navigate(Navigation step);

    /** Shows the present line after that many actions, or at its end if it has fewer. */
    void goTo(int actionCount);

    /** Does what typing the action on the board does. A refusal is shown to the user. */
    void play(Action action);
}
