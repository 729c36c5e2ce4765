package gomoku.ui.swt.kit;

import gomoku.api.ui.MenuEntry;
import java.util.List;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;

/** A menu of commands that opens at a place on a control. */
public final class PopUp {
    private PopUp() {}

    /** Opens it at the mouse pointer. */
    public static void show(Control over, List<MenuEntry> commands) {
        Point pointer = over.toControl(over.getDisplay().getCursorLocation());
        show(over, pointer.x, pointer.y, commands);
    }

    public static void show(Control over, int x, int y, List<MenuEntry> commands) {
        showGroups(over, x, y, List.of(commands));
    }

    /** With a line between the groups. */
    public static void showGroups(Control over, int x, int y, List<List<MenuEntry>> groups) {
        if (groups.stream().allMatch(List::isEmpty)) {
            return;
        }
        if (over.getData(PopUp.class.getName()) instanceof Menu earlier) {
            earlier.dispose();
        }
        Menu menu = new Menu(over);
        over.setData(PopUp.class.getName(), menu);
        groups.forEach(group -> MenuItems.addGroup(menu, group));
        menu.setLocation(over.toDisplay(x, y));
        menu.setVisible(true);
    }
}
