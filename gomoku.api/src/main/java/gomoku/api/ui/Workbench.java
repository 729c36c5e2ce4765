package gomoku.api.ui;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Point;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The window, as its views and menu commands see it. It is also a service for as long as the window is open. Use it on
 * the UI thread, except where a method says otherwise.
 */
@ProviderType
public interface Workbench {
    /** The user's own game. There is none only while no rule set is installed. */
    Optional<Game> game();

    /** The latest snapshot of the game on the board: the one being watched, or else the user's own. */
    Optional<Snapshot> snapshot();

    /** The same, but only if it is the user's own game, in which the user can act. */
    Optional<Snapshot> ownSnapshot();

    /** Asks something of the user's game, and shows the reason if it is refused. */
    void send(Function<Game, CompletableFuture<Ruling<Snapshot>>> request);

    /** The position on the board, in any perspective. Any thread may ask for it. */
    Selection selection();

    /**
     * Calls the listener on the UI thread after any change of the game, the board, the perspective, the preferences or
     * the plug-ins. Any thread may call this.
     */
    Subscription subscribe(Runnable listener);

    /** Has the board, the overlays and the toolbar asked again, and the subscribers told. Any thread may call this. */
    void refresh();

    /** The id of the {@link Perspective} that is shown. */
    String perspective();

    /** Shows the perspective of that id, if there is one. */
    void showPerspective(String id);

    /** The way onto the UI thread. Any thread may ask for it. */
    UiThread uiThread();

    /** The line under the board. Any thread may ask for it. */
    Messages messages();

    /** The main window, as the parent of dialogs: an SWT {@code Shell}. */
    <T> T shell(Class<T> type);

    /** The colours in use now. */
    Theme theme();

    /** Opens the view of that {@link ViewProvider#id()}, or brings it to the front. */
    void showView(String id);

    /** Closes the view of that id, if it is open. */
    void closeView(String id);

    /** Hands the keyboard to the board. */
    void focusBoard();

    /** Puts the board's keyboard cursor on the point. */
    void pointAt(Point point);

    /** Does what dropping the files on the window does: installs each jar, and opens the first of the others. */
    void openFiles(List<Path> files);

    /** Puts a record on the board, with people in both seats. The game that was there moves to the recent games. */
    void open(GameRecord record);

    /** The same, with changes to the conditions, such as an AI in one of the seats. */
    void open(GameRecord record, UnaryOperator<GameSettings.Builder> conditions);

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
