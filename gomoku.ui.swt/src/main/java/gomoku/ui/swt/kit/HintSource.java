package gomoku.ui.swt.kit;

import gomoku.api.ui.MenuEntry;

/** The service behind Play's Hint button, which is there while one is registered. It is called on the UI thread. */
@FunctionalInterface
public interface HintSource {
    /** The command as it is now. */
    MenuEntry hint();
}
