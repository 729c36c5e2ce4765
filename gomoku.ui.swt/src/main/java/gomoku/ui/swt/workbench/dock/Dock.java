package gomoku.ui.swt.workbench.dock;

import gomoku.api.app.Settings;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.workbench.arrangement.Arrangement;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import gomoku.ui.swt.workbench.arrangement.Group;
import gomoku.ui.swt.workbench.arrangement.Side;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** Puts the open views where the arrangement has them, around the board or in windows, and moves the focus among them. */
public final class Dock implements TabStrip.Owner {
    private final Workbench workbench;
    private final Settings settings;
    private final ArrangementModel model;
    private final Shell shell;
    private final DockArea area;
    private final ViewCommands commands;
    private final Map<String, ViewWindow> windows = new LinkedHashMap<>();
    private Map<String, Control> views = Map.of();

    public Dock(Shell shell, Workbench workbench, Settings settings, ArrangementModel model) {
        this.shell = shell;
        this.workbench = workbench;
        this.settings = settings;
        this.model = model;
        area = new DockArea(shell, model, this);
        commands = new ViewCommands(model, workbench, area::geometry, this::focusTab);
    }

    /** All of the main window below its toolbar. */
    public Control control() {
        return area.control();
    }

    /** The parent of the board. */
    public Composite table() {
        return area.table();
    }

    /** The parent for a view that is about to open, so that it is made in the window that shows it. */
    public Composite parentFor(String id) {
        return model.shown().isOn(Side.WINDOW, id) ? window(id).body() : area.control();
    }

    /** Shows the model's arrangement with these views. Those that it leaves out are kept out of sight. */
    public void show(Map<String, Control> openViews) {
        views = openViews;
        Arrangement shown = model.shown();
        List<String> detached = shown.on(Side.WINDOW).stream().map(Group::first).toList();
        views.forEach(
                (id, view) -> view.setParent(detached.contains(id) ? window(id).body() : area.control()));
        for (String id : List.copyOf(windows.keySet())) {
            if (detached.contains(id)) {
                window(id).refresh();
            } else {
                window(id).shell().dispose();
                windows.remove(id);
            }
        }
        area.show(shown, views);
    }

    private ViewWindow window(String id) {
        return windows.computeIfAbsent(id, key -> new ViewWindow(workbench, settings, model, id, this));
    }

    public void applyTheme() {
        area.applyTheme();
        windows.values().forEach(ViewWindow::refresh);
    }

    /** Whether that is the main window or a view's, and not a dialog. */
    public boolean owns(Shell window) {
        return window.equals(shell)
                || windows.values().stream().anyMatch(each -> each.shell().equals(window));
    }

    /** Raises the view's window, if it has one, and tells whether it does. */
    public boolean raise(String id) {
        Optional<ViewWindow> window = Optional.ofNullable(windows.get(id));
        window.ifPresent(ViewWindow::raise);
        return window.isPresent();
    }

    @Override
    public List<List<MenuEntry>> commands(String id) {
        return commands.of(id);
    }

    @Override
    public void grab(TabStrip strip, String id, Point onScreen) {
        new TabDrag(model, area, strip.control(), id, onScreen).start(drop -> {
            drop.window().ifPresent(bounds -> ViewWindow.rememberAt(settings, id, bounds));
            commands.move(id, drop.move());
            if (!raise(id)) {
                leave();
            }
        });
    }

    @Override
    public void enter(String id) {
        raise(id);
        if (Optional.ofNullable(views.get(id)).filter(Control::setFocus).isEmpty()) {
            focusTab(id);
        }
    }

    @Override
    public void leave() {
        shell.setActive();
        workbench.focusBoard();
    }

    void focusTab(String id) {
        strips().filter(strip -> strip.views().contains(id)).findFirst().ifPresent(Dock::focus);
    }

    private static void focus(TabStrip strip) {
        strip.control().getShell().setActive();
        strip.control().forceFocus();
    }

    /** Hands the keyboard to the next or the previous group's tabs. The board comes before the first. */
    void focusGroup(int step) {
        List<TabStrip> all = strips().toList();
        int next = Math.floorMod(focused().map(all::indexOf).orElse(all.size()) + step, all.size() + 1);
        if (next < all.size()) {
            focus(all.get(next));
        } else {
            leave();
        }
    }

    /** Turns the tabs that have the keyboard, or else the first that offer a choice. */
    void turnTabs(int step) {
        Optional<TabStrip> focused = focused();
        Stream.concat(focused.stream(), strips())
                .filter(strip -> strip.views().size() > 1)
                .findFirst()
                .ifPresent(strip -> {
                    strip.turn(step);
                    focused.filter(strip::equals).ifPresent(Dock::focus);
                });
    }

    private Stream<TabStrip> strips() {
        return Stream.concat(area.strips().stream(), windows.values().stream().map(ViewWindow::strip));
    }

    /** The tabs that have the keyboard, or under which the view is that has it. */
    private Optional<TabStrip> focused() {
        List<Control> around = new ArrayList<>();
        for (Control control = shell.getDisplay().getFocusControl(); control != null; control = control.getParent()) {
            around.add(control);
        }
        return strips().filter(strip -> around.contains(strip.control())
                        || strip.views().stream().map(views::get).anyMatch(around::contains))
                .findFirst();
    }
}
