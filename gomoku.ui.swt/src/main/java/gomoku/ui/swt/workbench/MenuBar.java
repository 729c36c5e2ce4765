package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.MessageStack;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Shortcuts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;

/** The menus. Each asks its providers for their entries at the moment it opens, or a shortcut is pressed. */
final class MenuBar {
    private record Group(MenuProvider provider, MenuProvider.Menu menu, int order) {}

    private final Workbench workbench;
    private final MessageStack messages;
    private final Shell shell;
    private final Menu bar;
    private List<MenuProvider> seen = List.of();
    private List<Group> groups = List.of();

    MenuBar(Workbench workbench, MessageStack messages, Shell shell) {
        this.messages = messages;
        this.workbench = workbench;
        this.shell = shell;
        bar = new Menu(shell, SWT.BAR);
        shell.setMenuBar(bar);
        shell.getDisplay().addFilter(SWT.KeyDown, this::press);
    }

    /** Makes the menus anew, which also lets go of the entries of providers that have left. */
    void follow(List<MenuProvider> providers) {
        if (providers.equals(seen)) {
            return;
        }
        seen = providers;
        groups = providers.stream()
                .flatMap(provider ->
                        ask(provider, () -> new Group(provider, provider.menu(), provider.order())).stream())
                .sorted(Comparator.comparingInt(Group::order))
                .toList();
        rebuild();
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
        for (Group group : groups) {
            List<MenuEntry> entries = group.menu() == which ? entries(group) : List.of();
            if (!entries.isEmpty() && menu.getItemCount() > 0) {
                new MenuItem(menu, SWT.SEPARATOR);
            }
            entries.forEach(entry -> addItem(menu, entry));
        }
    }

    private void addItem(Menu menu, MenuEntry entry) {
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
        if (entry.kind() == MenuEntry.Kind.SUBMENU) {
            Menu children = new Menu(item);
            item.setMenu(children);
            entry.children().forEach(child -> addItem(children, child));
        } else {
            item.addListener(SWT.Selection, event -> {
                // The alternative that loses its mark hears of it too.
                if (entry.kind() != MenuEntry.Kind.CHOICE || item.getSelection()) {
                    run(entry);
                }
            });
        }
    }

    private void press(Event key) {
        if (!(key.widget instanceof Control focus)
                || !focus.getShell().equals(shell)
                || !Shortcuts.isMeantForMenus(key)) {
            return;
        }
        groups.stream()
                .flatMap(group -> entries(group).stream())
                .flatMap(MenuBar::enabledLeaves)
                .filter(entry -> Shortcuts.matches(entry.shortcut(), key))
                .findFirst()
                .ifPresent(entry -> {
                    key.doit = false;
                    key.type = SWT.None;
                    // At once, so that the keys that follow go where the command has put the focus.
                    entry.action().run();
                });
    }

    List<MenuEntry> shortcuts() {
        return groups.stream()
                .sorted(Comparator.comparing(Group::menu))
                .flatMap(group -> entries(group).stream())
                .filter(entry -> !entry.shortcut().isEmpty())
                .toList();
    }

    private static Stream<MenuEntry> enabledLeaves(MenuEntry entry) {
        if (!entry.isEnabled()) {
            return Stream.empty();
        }
        return entry.kind() == MenuEntry.Kind.SUBMENU
                ? entry.children().stream().flatMap(MenuBar::enabledLeaves)
                : Stream.of(entry);
    }

    /** Runs the command after the event that chose it, so that the menu has closed before a dialog opens. */
    private void run(MenuEntry entry) {
        workbench.uiThread().execute(entry.action());
    }

    private List<MenuEntry> entries(Group group) {
        return ask(group.provider(), () -> List.copyOf(group.provider().entries(workbench)))
                .orElse(List.of());
    }

    private <T> Optional<T> ask(MenuProvider provider, Supplier<T> question) {
        return messages.attempt(tr("The menu {0}", provider.getClass().getName()), question);
    }
}
