package gomoku.ui.swt.kit;

import gomoku.api.ui.MenuEntry;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** Turns menu entries into the items of a menu. */
public final class MenuItems {
    private MenuItems() {}

    /** Adds the entries, after a line if there are items already. */
    public static void addGroup(Menu menu, List<MenuEntry> entries) {
        if (!entries.isEmpty() && menu.getItemCount() > 0) {
            new MenuItem(menu, SWT.SEPARATOR);
        }
        entries.forEach(entry -> add(menu, entry));
    }

    private static void add(Menu menu, MenuEntry entry) {
        MenuItem item = new MenuItem(
                menu,
                switch (entry.kind()) {
                    case TOGGLE -> SWT.CHECK;
                    case CHOICE -> SWT.RADIO;
                    case SUBMENU -> SWT.CASCADE;
                    case COMMAND -> SWT.PUSH;
                });
        item.setText(Labels.label(entry) + Shortcuts.suffix(entry.shortcut()));
        item.setSelection(entry.isSelected());
        item.setEnabled(entry.isEnabled());
        if (!entry.description().isEmpty()) {
            item.setToolTipText(Labels.passage(entry.description()));
        }
        if (entry.kind() == MenuEntry.Kind.SUBMENU) {
            Menu children = new Menu(item);
            item.setMenu(children);
            addGroup(children, entry.children());
        } else {
            item.addListener(SWT.Selection, event -> {
                // The alternative that loses its mark hears of it too.
                if (entry.kind() != MenuEntry.Kind.CHOICE || item.getSelection()) {
                    // Later, so that the menu has closed before a dialog opens.
                    event.display.asyncExec(entry.action());
                }
            });
        }
    }
}
