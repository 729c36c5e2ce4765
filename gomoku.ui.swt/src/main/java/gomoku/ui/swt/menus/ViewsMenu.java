package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Mode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The views that services contribute. A tab is switched on and off; a window is opened or brought to the front. */
@Component(service = MenuProvider.class)
public final class ViewsMenu extends BuiltInMenu {
    public ViewsMenu() {
        super(Menu.VIEW, 200, Mode.values());
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        Stream<MenuEntry> turns = Stream.of(
                MenuEntry.command(tr("Next tab"), () -> bench.turnTabs(1)).withShortcut("Ctrl+Page Down"),
                MenuEntry.command(tr("Previous tab"), () -> bench.turnTabs(-1)).withShortcut("Ctrl+Page Up"));
        Stream<MenuEntry> views = bench.views().stream()
                .sorted(Comparator.comparing(Bench.View::place))
                .map(view -> entry(bench, view));
        return Stream.concat(turns, views).toList();
    }

    private static MenuEntry entry(Bench bench, Bench.View view) {

        return view.place() == ViewProvider.Place.WINDOW
                ? MenuEntry.command(view.title() + "…", () -> bench.showView(view.id()))
                : MenuEntry.toggle(
                        tr("{0} tab", view.title()), view.isOpen(), () -> bench.keepOpen(view.id(), !view.isOpen()));
    }
}
