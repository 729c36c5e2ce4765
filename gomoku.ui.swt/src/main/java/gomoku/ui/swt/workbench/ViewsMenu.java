package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The views that services contribute. A tab is switched on and off; a window is opened or brought to the front. */
final class ViewsMenu extends BasicMenu {
    private final Views views;

    ViewsMenu(Views views) {
        super(Menu.VIEW, 200);
        this.views = views;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        Stream<MenuEntry> turns = Stream.of(
                MenuEntry.command(tr("Next tab"), () -> views.turnTabs(1)).withShortcut("Ctrl+Page Down"),
                MenuEntry.command(tr("Previous tab"), () -> views.turnTabs(-1)).withShortcut("Ctrl+Page Up"));
        Stream<MenuEntry> listed = views.list().stream()
                .sorted(Comparator.comparing(Views.View::place))
                .map(view -> entry(workbench, view));
        return Stream.concat(turns, listed).toList();
    }

    private MenuEntry entry(Workbench workbench, Views.View view) {

        return view.place() == ViewProvider.Place.WINDOW
                ? MenuEntry.command(view.title() + "…", () -> workbench.showView(view.id()))
                : MenuEntry.toggle(
                        tr("{0} tab", view.title()), view.isOpen(), () -> views.keepOpen(view.id(), !view.isOpen()));
    }
}
