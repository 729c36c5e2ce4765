package gomoku.ui.swt.workbench.arrangement;

import gomoku.api.ui.ViewProvider;

/** Where a group of views is, seen from the board. The names are stored. */
public enum Side {
    LEFT,
    RIGHT,
    BELOW,
    /** A window of its own, which holds one view. */
    WINDOW;

    static Side of(ViewProvider.Place place) {
        return switch (place) {
            case LEFT -> LEFT;
            case BELOW -> BELOW;
            case WINDOW -> WINDOW;
            case TAB, HEADER, FOOTER -> RIGHT;
        };
    }
}
