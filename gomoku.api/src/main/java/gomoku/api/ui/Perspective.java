package gomoku.api.ui;

import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A service that adds a named arrangement of views around the board. The game goes on in all of them, and the window
 * returns to {@link #PLAY} when the service goes. All methods are called on the UI thread.
 */
@ConsumerType
public interface Perspective {
    /** The id of the perspective in which the user plays. */
    String PLAY = "play";

    /** The id of the perspective with the study board. */
    String STUDY = "study";

    /** The name by which {@link Workbench#showPerspective} finds it, and under which its arrangement is kept. */
    String id();

    /** Its name in the switcher, in the current language. */
    String title();

    /** Lower numbers come first. */
    default int order() {
        return 1000;
    }

    /** The id of the perspective that stands for this one in the switcher, if this one is only reached by a command. */
    default Optional<String> parent() {
        return Optional.empty();
    }

    /** A board of its own. Without one, it shows the game. */
    default Optional<BoardModel> board() {
        return Optional.empty();
    }

    /**
     * The views that are open here, and where, until the user moves them: from top to bottom, or from left to right
     * below the board. Any other view follows its provider's wishes.
     *
     * @param wide whether the window has room for views on both sides without making the board smaller
     */
    default List<ViewGroup> arrangement(boolean wide) {
        return List.of();
    }

    /** The user has chosen it in the switcher. It may get ready, or ask, before it takes the step that shows it. */
    default void enter(Runnable show) {
        show.run();
    }

    /** A game file was dropped while it is shown. Returns whether it opens the file; if not, the file is played. */
    default boolean open(Path file) {
        return false;
    }

    /** Several game files were dropped. Returns whether it takes them all; if not, only the first is opened. */
    default boolean openAll(List<Path> files) {
        return false;
    }

    /**
     * Play has read a record that suits this perspective better, as a tree of variations suits the study. Returns whether
     * it takes the record; if so, it shows itself and then runs the sequel, unless the user objects.
     */
    default boolean open(GameRecord record, Optional<RecordFile> file, Runnable sequel) {
        return false;
    }

    /** The user is closing the window. It may ask about unsaved work, and takes the step to let the window go. */
    default void leave(Runnable close) {
        close.run();
    }
}
