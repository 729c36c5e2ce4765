package gomoku.ui.swt.model;

import gomoku.api.Subscription;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.ui.MenuEntry;
import java.util.List;
import java.util.Optional;

/** What a board widget shows, and what becomes of the clicks and keys on it. */
public interface Playfield {
    /** The keys that step through a record. */
    enum Way {
        BACK,
        FORWARD,
        UP,
        DOWN,
        START,
        END,
        ESCAPE,
        DELETE
    }

    /** Calls the listener when the scene or the overlay may have changed. */
    Subscription subscribe(Runnable listener);

    Scene scene();

    default Overlay overlay() {
        return Overlay.NONE;
    }

    /** What is going on, for those who cannot see the side panel. */
    default String status() {
        return "";
    }

    /** A point was clicked or typed. */
    void choose(Point point, boolean withShift);

    /** An action without a point was typed. */
    void act(Action action);

    /** A move or an answer was typed and entered. */
    default void enter(Action action, boolean withShift) {
        action.point().ifPresentOrElse(point -> choose(point, withShift), () -> act(action));
    }

    void go(Way way);

    default void hover(Optional<Point> point) {}

    /** A point was clicked with the second button. Returns the menu to show there, if any. */
    default List<MenuEntry> chooseSecondary(Point point) {
        return List.of();
    }
}
