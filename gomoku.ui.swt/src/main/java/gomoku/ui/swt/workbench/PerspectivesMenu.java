package gomoku.ui.swt.workbench;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.ArrayList;
import java.util.List;

/** The switcher, for the View menu and the toolbar. With only one perspective there is nothing to choose. */
final class PerspectivesMenu extends BasicMenu {
    private static final int DIGITS = 9;

    private final Perspectives perspectives;

    PerspectivesMenu(Perspectives perspectives) {
        super(Menu.VIEW, 50);
        this.perspectives = perspectives;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        List<MenuEntry> entries = new ArrayList<>();
        for (Perspectives.Choice choice : perspectives.choices()) {
            Runnable enter = () -> perspectives.enter(choice.id(), () -> workbench.showPerspective(choice.id()));
            entries.add(MenuEntry.choice(choice.title(), choice.isShown(), enter)
                    .withShortcut(entries.size() < DIGITS ? "Alt+" + (entries.size() + 1) : ""));
        }
        return entries.size() > 1 ? entries : List.of();
    }
}
