package gomoku.api.ui;

import gomoku.api.Subscription;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The window, as its views and menu commands see it. Use it on the UI thread, except where a method says otherwise. */
@ProviderType
public interface Workbench {
    /** The user's own game. There is none only while no rule set is installed. */
    Optional<Game> game();

    /** The latest snapshot of the game on the board: the one being watched, or else the user's own. */
    Optional<Snapshot> snapshot();

    /** The main window, as the parent of dialogs: an SWT {@code Shell}. */
    <T> T shell(Class<T> type);

    /** The colours in use now. */
    Theme theme();

    /** Opens the view of that {@link ViewProvider#id()}, or brings it to the front. */
    void showView(String id);

    /** Puts a record on the board, with people in both seats. The game that was there moves to the recent games. */
    void open(GameRecord record);

    /**
     * Shows another game, which its owner closes, in place of the user's own, until the user goes back, another game is
     * watched or the subscription is closed (from any thread). Nobody can move in it from the window.
     */
    Subscription watch(Game other, String title);

    /** Shows a sentence under the board for a while. Any thread may call this. */
    void inform(String text);

    /** Shows a problem under the board until it is dismissed. Any thread may call this. */
    void warn(String text);
}
