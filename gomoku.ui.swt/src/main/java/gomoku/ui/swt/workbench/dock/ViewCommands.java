package gomoku.ui.swt.workbench.dock;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.workbench.arrangement.Arrangement;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import gomoku.ui.swt.workbench.arrangement.DockGeometry;
import gomoku.ui.swt.workbench.arrangement.Group;
import gomoku.ui.swt.workbench.arrangement.Side;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** All that the mouse can do to a view, as commands. Each leaves the keyboard on the view's tab, ready for the next. */
record ViewCommands(
        ArrangementModel model, Workbench workbench, Supplier<DockGeometry> geometry, Consumer<String> focusTab) {
    private static final int STEP = 32;
    private static final double GROWTH = 1.3;

    /** The commands for an open view, in groups. */
    List<List<MenuEntry>> of(String id) {
        Arrangement shown = model.shown();
        MenuEntry close = MenuEntry.command(trc("a view", "Close"), () -> {
            model.setOpen(id, false);
            workbench.focusBoard();
        });
        return shown.groupOf(id)
                .map(group -> List.of(
                        List.of(
                                toSide(tr("Move left of the board"), id, Side.LEFT, "Ctrl+Left"),
                                toSide(tr("Move right of the board"), id, Side.RIGHT, "Ctrl+Right"),
                                toSide(tr("Move below the board"), id, Side.BELOW, "Ctrl+Down"),
                                toSide(tr("Move to a window of its own"), id, Side.WINDOW, "Ctrl+Up")),
                        grouping(shown, group, id),
                        group.side() == Side.WINDOW ? List.<MenuEntry>of() : sizing(shown, group, id),
                        List.of(close.withShortcut("Delete"))))
                .orElse(List.of());
    }

    /** Makes the move, and says so if the view cannot be shown where it went. */
    void move(String id, UnaryOperator<Arrangement> move) {
        boolean wasFolded = model.isFolded(id);
        model.move(id, move);
        if (!wasFolded && model.isFolded(id)) {
            workbench.inform(tr("{0} will move there when the window is larger.", model.title(id)));
        }
    }

    private MenuEntry moving(String label, String id, UnaryOperator<Arrangement> move) {
        return MenuEntry.command(label, () -> {
            move(id, move);
            focusTab.accept(id);
        });
    }

    private MenuEntry toSide(String label, String id, Side side, String keys) {
        // With the views that are in sight there, and not into a group whose views are all closed.
        List<Group> there = model.shown().on(side);
        UnaryOperator<Arrangement> move =
                all -> there.isEmpty() || !all.isOn(side, there.get(0).first())
                        ? all.placed(id, side)
                        : all.stacked(id, there.get(0).last(), true);
        return moving(label, id, move)
                .withShortcut(keys)
                .enabledIf(!model.shown().isOn(side, id) || model.isFolded(id));
    }

    private List<MenuEntry> grouping(Arrangement shown, Group group, String id) {
        MenuEntry stack = MenuEntry.submenu(
                tr("Stack with"),
                shown.groups().stream()
                        .filter(other -> !other.equals(group) && other.side() != Side.WINDOW)
                        .map(other -> moving(titles(other), id, all -> all.stacked(id, other.last(), true)))
                        .toList());
        if (group.side() == Side.WINDOW) {
            return List.of(stack);
        }
        return List.of(
                moving(tr("Split off"), id, all -> all.split(id, id, true))
                        .withShortcut("Ctrl+Shift+Down")
                        .enabledIf(group.views().size() > 1),
                stack,
                reordering(tr("Move earlier"), shown, group, id, -1).withShortcut("Ctrl+Shift+Left"),
                reordering(tr("Move later"), shown, group, id, 1).withShortcut("Ctrl+Shift+Right"));
    }

    private String titles(Group group) {
        return group.views().stream().map(model::title).collect(Collectors.joining(" · "));
    }

    /** A tab passes its neighbour; a view that is alone passes the neighbouring group. */
    private MenuEntry reordering(String label, Arrangement shown, Group group, String id, int step) {
        boolean alone = group.views().size() == 1;
        List<String> row =
                alone ? shown.on(group.side()).stream().map(Group::first).toList() : group.views();
        int index = row.indexOf(id) + step;
        return moving(
                        label,
                        id,
                        all -> alone
                                ? all.split(id, row.get(index), step > 0)
                                : all.stacked(id, row.get(index), step > 0))
                .enabledIf(index >= 0 && index < row.size());
    }

    private List<MenuEntry> sizing(Arrangement shown, Group group, String id) {
        boolean below = group.side() == Side.BELOW;
        return List.of(
                resizing(tr("Wider"), shown, group, id, !below, 1).withShortcut("Shift+Right"),
                resizing(tr("Narrower"), shown, group, id, !below, -1).withShortcut("Shift+Left"),
                resizing(tr("Taller"), shown, group, id, below, 1).withShortcut("Shift+Up"),
                resizing(tr("Shorter"), shown, group, id, below, -1).withShortcut("Shift+Down"));
    }

    /** In one direction the whole side grows; in the other, the group grows at the cost of its neighbours. */
    private MenuEntry resizing(String label, Arrangement shown, Group group, String id, boolean wholeSide, int sign) {
        Side side = group.side();
        return wholeSide
                ? moving(label, id, all -> all.withSize(side, geometry.get().sizeOf(side) + sign * STEP))
                : moving(
                                label,
                                id,
                                all -> all.withWeight(
                                        group.first(), (int) Math.round(group.weight() * Math.pow(GROWTH, sign))))
                        .enabledIf(shown.on(side).size() > 1);
    }
}
