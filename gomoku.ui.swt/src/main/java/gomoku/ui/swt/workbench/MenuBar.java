package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.MenuItems;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;

/** The menus. Each asks its providers for their entries at the moment it opens. */
final class MenuBar {
    private record Group(MenuProvider provider, MenuProvider.Menu menu) {}

    private final Workbench workbench;
    private final ContributionCalls calls;
    private final Menu bar;
    private List<Group> groups = List.of();

    MenuBar(Workbench workbench, ContributionCalls calls, Shell shell) {
        this.calls = calls;
        this.workbench = workbench;
        bar = new Menu(shell, SWT.BAR);
        shell.setMenuBar(bar);
    }

    /** Makes the menus anew, which also lets go of the entries of providers that have left. */
    void follow(List<MenuProvider> providers) {
        List<Group> now = providers.stream()
                .flatMap(provider ->
                        calls.ask(provider, MenuProvider::menu).map(menu -> new Group(provider, menu)).stream())
                .toList();
        if (!now.equals(groups)) {
            groups = now;
            rebuild();
        }
    }

    /** Makes the titles anew, in the present language. */
    void rebuild() {
        Stream.of(bar.getItems()).forEach(MenuItem::dispose);
        for (MenuProvider.Menu which : MenuProvider.Menu.values()) {
            if (groups.stream().anyMatch(group -> group.menu() == which)) {
                add(which);
            }
        }
    }

    private void add(MenuProvider.Menu which) {
        MenuItem title = new MenuItem(bar, SWT.CASCADE);
        title.setText(
                switch (which) {
                    case FILE -> tr("&File");
                    case EDIT -> tr("&Edit");
                    case GAME -> tr("&Game");
                    case RULES -> tr("&Rules");
                    case OPENING -> tr("Ope&ning");
                    case OPPONENT -> tr("&Opponent");
                    case VIEW -> tr("&View");
                    case TOOLS -> tr("&Tools");
                    case HELP -> tr("&Help");
                });
        Menu menu = new Menu(title);
        title.setMenu(menu);
        // Some platforms do not open a menu that has no items.
        new MenuItem(menu, SWT.PUSH).setEnabled(false);
        menu.addListener(SWT.Show, event -> fill(menu, which));
    }

    private void fill(Menu menu, MenuProvider.Menu which) {
        Stream.of(menu.getItems()).forEach(MenuItem::dispose);
        groups.stream()
                .filter(group -> group.menu() == which)
                .forEach(group -> MenuItems.addGroup(menu, entries(group)));
    }

    /** The entries of all menus as they are now, by their providers' order, in which they claim a shortcut. */
    Stream<MenuEntry> entries() {
        return groups.stream().flatMap(group -> entries(group).stream());
    }

    /** Those that have a shortcut, menu by menu. */
    Stream<MenuEntry> shortcuts() {
        return groups.stream()
                .sorted(Comparator.comparing(Group::menu))
                .flatMap(group -> entries(group).stream())
                .flatMap(MenuBar::withChildren)
                .filter(entry -> !entry.shortcut().isEmpty());
    }

    private static Stream<MenuEntry> withChildren(MenuEntry entry) {
        return Stream.concat(Stream.of(entry), entry.children().stream().flatMap(MenuBar::withChildren));
    }

    private List<MenuEntry> entries(Group group) {
        return calls.entries(group.provider(), provider -> provider.entries(workbench))
                .orElse(List.of());
    }
}
