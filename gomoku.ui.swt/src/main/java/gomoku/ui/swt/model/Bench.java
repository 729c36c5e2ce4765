package gomoku.ui.swt.model;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import java.util.List;

/** The workbench as this bundle's own views and menus see it: with the desk behind it. */
public interface Bench extends Workbench {
    String PLUGINS_VIEW = "plugins";
    String CHAT_VIEW = "chat";

    /** A view that the user can open and close. */
    record View(String id, String title, ViewProvider.Place place, boolean isOpen) {}

    static Bench of(Workbench workbench) {
        return (Bench) workbench;
    }

    Desk desk();

    /** What the File menu acts on now. */
    Document document();

    List<View> views();

    void closeView(String id);

    /** Opens or closes a tab, now and at later starts. */
    void keepOpen(String id, boolean open);

    /** Brings the next tab to the front, or with -1 the one before. */
    void turnTabs(int step);

    /** The entries of the present menus that have a shortcut. */
    List<MenuEntry> shortcuts();

    /** Hands the keyboard back to the board. */
    void focusBoard();

    /** Puts text on the clipboard. */
    void copy(String text);
}
