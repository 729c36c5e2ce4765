package gomoku.api.ui;

import gomoku.api.board.Point;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** What a perspective's board shows, and what becomes of the clicks and keys on it. It is called on the UI thread. */
@ConsumerType
public interface BoardModel {
    /** What to show now. Call {@link Workbench#refresh} when it changes. */
    Optional<Scene> scene();

    /** The record behind the board, with its head at the position that is shown. */
    default Optional<GameRecord> record() {
        return Optional.empty();
    }

    /** The file that the record came from, or was saved to. */
    default Optional<RecordFile> file() {
        return Optional.empty();
    }

    /** What the window's title says before the program's name. */
    default String title() {
        return "";
    }

    /** The words under the board while there is no message. */
    default String tip() {
        return "";
    }

    /** What is going on, for a screen reader. */
    default String status() {
        return "";
    }

    /** This board's own keys for the help, each with what it does, in the order in which they are listed. */
    default List<Map.Entry<String, String>> keys() {
        return List.of();
    }

    /** A point was clicked, or chosen with the cursor. */
    default void choose(Point point, boolean withShift) {}

    /** A point was clicked with the second button. Returns the menu to show there, if any. */
    default List<MenuEntry> chooseSecondary(Point point) {
        return List.of();
    }

    /** A move or an answer was typed, or sent through {@link Selection#play}. */
    default void play(Action action, boolean withShift) {
        action.point().ifPresent(point -> choose(point, withShift));
    }

    /** The pointer is over that point, or over none. */
    default void hover(Optional<Point> point) {}

    /** A key, the wheel or {@link Selection#navigate} asks for a step. */
    default void navigate(Navigation step) {}

    /** {@link Selection#goTo} asks for the present line after that many actions. */
    default void goTo(int actionCount) {}
}
