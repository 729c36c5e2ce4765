package gomoku.api.ui;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that adds a group of commands to one of the window's menus. They vanish when the service goes. */
@ConsumerType
public interface MenuProvider extends Contribution {
    /** The menus, from left to right. One with no entries is not shown. Later releases may add to the list. */
    enum Menu {
        /** Starting, opening and saving games. */
        FILE,
        /** Changing a record. */
        EDIT,
        /** What a player can ask of the game. */
        GAME,
        /** Rule sets and board sizes. */
        RULES,
        /** Opening protocols. */
        OPENING,
        /** Who plays, and with which allowances. */
        OPPONENT,
        /** What is shown, and how. */
        VIEW,
        /** Everything that is not the game itself. */
        TOOLS,
        /** Explanations. */
        HELP
    }

    /** The menu that the entries go into. */
    Menu menu();

    /** Lower numbers come first. A line separates one provider's entries from the next one's. */
    @Override
    default int order() {
        return 1000;
    }

    /** The entries as they are now. It is called on the UI thread, often, and so must not wait for anything. */
    List<MenuEntry> entries(Workbench workbench);
}
