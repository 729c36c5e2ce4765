package gomoku.ui.swt.workbench.dock;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.workbench.arrangement.Arrangement;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import gomoku.ui.swt.workbench.arrangement.ViewInfo;
import java.util.Comparator;
import java.util.List;

/** The commands that reach the views of the perspective, arrange them and put them back. */
public final class ViewsMenu extends BasicMenu {
    private final ArrangementModel model;
    private final Dock dock;

    public ViewsMenu(ArrangementModel model, Dock dock) {
        super(Menu.VIEW, 200);
        this.model = model;
        this.dock = dock;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        Arrangement shown = model.shown();
        List<ViewInfo> views = model.views().stream()
                .filter(view -> !view.isFixed())
                .sorted(Comparator.comparing(ViewInfo::isLarge))
                .toList();
        List<MenuEntry> arranging = views.stream()
                .filter(view -> shown.groupOf(view.id()).isPresent())
                .map(this::arranging)
                .toList();
        return List.of(
                MenuEntry.submenu(
                                tr("Go to view"),
                                views.stream().map(this::goingTo).toList())
                        .withMnemonic('g'),
                MenuEntry.submenu(tr("Arrange view"), arranging).withMnemonic('a'),
                MenuEntry.command(tr("Next tab"), () -> dock.turnTabs(1)).withShortcut("Ctrl+Page Down"),
                MenuEntry.command(tr("Previous tab"), () -> dock.turnTabs(-1)).withShortcut("Ctrl+Page Up"),
                MenuEntry.command(tr("Next group of tabs"), () -> dock.focusGroup(1))
                        .withShortcut("Ctrl+F6"),
                MenuEntry.command(tr("Previous group of tabs"), () -> dock.focusGroup(-1))
                        .withShortcut("Ctrl+Shift+F6"),
                MenuEntry.command(tr("Reset the arrangement"), () -> {
                            model.reset();
                            dock.leave();
                        })
                        .withMnemonic('r'));
    }

    private MenuEntry goingTo(ViewInfo view) {
        return MenuEntry.command(view.title(), () -> {
            model.setOpen(view.id(), true);
            dock.enter(view.id());
        });
    }

    /** Without their shortcuts, which work only on the view's tab. */
    private MenuEntry arranging(ViewInfo view) {
        return MenuEntry.submenu(
                view.title(),
                dock.commands(view.id()).stream()
                        .flatMap(List::stream)
                        .map(command -> command.withShortcut(""))
                        .toList());
    }
}
