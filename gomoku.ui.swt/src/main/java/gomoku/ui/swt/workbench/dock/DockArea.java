package gomoku.ui.swt.workbench.dock;

import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.workbench.arrangement.Arrangement;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import gomoku.ui.swt.workbench.arrangement.DockGeometry;
import gomoku.ui.swt.workbench.arrangement.Group;
import gomoku.ui.swt.workbench.arrangement.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Layout;
import org.eclipse.swt.widgets.Sash;

/**
 * Lays out the main window below its toolbar. The board, the views, their tabs and the sashes are all children of one
 * composite, so that a view is moved by giving it other bounds, and keeps its widgets.
 */
final class DockArea extends Layout {
    private static final int FIXED_MARGIN = 14;
    private static final int FIXED_GAP = 9;
    private static final int UNDER_TABS = 6;

    private final Composite area;
    private final Composite table;
    private final ArrangementModel model;
    private final TabStrip.Owner owner;
    private final List<TabStrip> strips = new ArrayList<>();
    private final Map<String, Sash> sashes = new HashMap<>();
    private Map<String, Control> views = Map.of();
    private Arrangement shown = Arrangement.EMPTY;
    private List<Group> groups = List.of();

    DockArea(Composite parent, ArrangementModel model, TabStrip.Owner owner) {
        this.model = model;
        this.owner = owner;
        area = new Composite(parent, SWT.NO_FOCUS);
        table = new Composite(area, SWT.NONE);
        area.setLayoutData(Widgets.filling());
        area.setLayout(this);
        area.addListener(SWT.Resize, event -> model.setRoom(DockGeometry.room(area.getSize(), em())));
        area.addListener(SWT.Paint, event -> paintRules(event.gc));
        applyTheme();
    }

    /** The parent of the views. */
    Composite control() {
        return area;
    }

    /** The parent of the board. */
    Composite table() {
        return table;
    }

    /** The tabs that are shown, in the order in which the keyboard reaches them. */
    List<TabStrip> strips() {
        return strips.subList(0, groups.size());
    }

    void applyTheme() {
        area.setBackground(Palette.paper());
        table.setBackground(Palette.table());
        sashes.values().forEach(sash -> sash.setBackground(Palette.paper()));
    }

    /** Shows the views that the arrangement has in front in the main window, and the fixed ones, and hides the rest. */
    void show(Arrangement arrangement, Map<String, Control> openViews) {
        shown = arrangement;
        views = openViews;
        groups = Stream.of(Side.RIGHT, Side.BELOW, Side.LEFT)
                .flatMap(side -> shown.on(side).stream())
                .toList();
        List<Control> inSight = new ArrayList<>(List.of(table));
        inSight.addAll(fixed(ViewProvider.Place.HEADER));
        for (int i = 0; i < groups.size(); i++) {
            if (i == strips.size()) {
                strips.add(new TabStrip(area, model, owner));
            }
            strips.get(i).show(groups.get(i).views(), shown.front(groups.get(i)));
            inSight.add(strips.get(i).control());
            view(shown.front(groups.get(i))).ifPresent(inSight::add);
        }
        inSight.addAll(fixed(ViewProvider.Place.FOOTER));
        Stream.of(area.getChildren())
                .filter(child -> !(child instanceof Sash))
                .forEach(child -> child.setVisible(inSight.contains(child)));
        area.setTabList(inSight.toArray(Control[]::new));
        area.layout(false);
        area.redraw();
    }

    DockGeometry geometry() {
        return geometry(shown);
    }

    DockGeometry geometry(Arrangement arrangement) {
        List<Control> headers = fixed(ViewProvider.Place.HEADER);
        List<Control> footers = fixed(ViewProvider.Place.FOOTER);
        return new DockGeometry(
                arrangement,
                new DockGeometry.Frame(
                        area.getSize(),
                        em(),
                        !headers.isEmpty() || !footers.isEmpty(),
                        width -> heightOf(headers, width),
                        width -> heightOf(footers, width),
                        model::isLarge));
    }

    private int em() {
        return Fonts.of(area).em();
    }

    private Optional<Control> view(String id) {
        return Optional.ofNullable(views.get(id))
                .filter(view -> !view.isDisposed() && view.getParent().equals(area));
    }

    private List<Control> fixed(ViewProvider.Place place) {
        return model.views().stream()
                .filter(view -> view.place() == place)
                .flatMap(view -> view(view.id()).stream())
                .toList();
    }

    private static int heightOf(List<Control> stack, int width) {
        int height = stack.stream()
                .mapToInt(view -> view.computeSize(width, SWT.DEFAULT, false).y)
                .map(each -> each == 0 ? 0 : each + FIXED_GAP)
                .sum();
        return height == 0 ? 0 : FIXED_MARGIN + height;
    }

    @Override
    protected Point computeSize(Composite composite, int widthHint, int heightHint, boolean flushCache) {
        return new Point(Math.max(0, widthHint), Math.max(0, heightHint));
    }

    /** Nothing is kept here, and the views' own layouts hear of what changes in them. */
    @Override
    protected boolean flushCache(Control control) {
        return true;
    }

    @Override
    protected void layout(Composite composite, boolean flushCache) {
        if (area.getSize().x == 0) {
            return;
        }
        List<Control> headers = fixed(ViewProvider.Place.HEADER);
        List<Control> footers = new ArrayList<>(fixed(ViewProvider.Place.FOOTER));
        if (flushCache) {
            Stream.concat(headers.stream(), footers.stream())
                    .forEach(view -> view.computeSize(view.getSize().x, SWT.DEFAULT, true));
        }
        DockGeometry geometry = geometry();
        table.setBounds(geometry.board());
        // In a window too low for all of them, the footers' buttons stay in reach.
        Collections.reverse(footers);
        stack(headers, geometry.right(), false);
        stack(footers, geometry.right(), true);
        geometry.groups().forEach((group, bounds) -> {
            int tabs = Math.min(bounds.height, TabStrip.height(area));
            int top = Math.min(bounds.height, tabs + UNDER_TABS);
            strips.get(groups.indexOf(group)).control().setBounds(bounds.x, bounds.y, bounds.width, tabs);
            // Also those behind, so that they are ready when they come to the front.
            group.views().stream()
                    .flatMap(id -> view(id).stream())
                    .forEach(view -> view.setBounds(bounds.x, bounds.y + top, bounds.width, bounds.height - top));
        });
        placeSashes(geometry.dividers());
    }

    private static void stack(List<Control> views, Rectangle side, boolean upwards) {
        int used = FIXED_MARGIN;
        for (Control view : views) {
            int height = view.computeSize(side.width, SWT.DEFAULT, false).y;
            view.setBounds(side.x, upwards ? side.height - used - height : used, side.width, height);
            if (upwards) {
                view.moveAbove(null);
            }
            used += height == 0 ? 0 : height + FIXED_GAP;
        }
    }

    private void placeSashes(List<DockGeometry.Divider> dividers) {
        for (DockGeometry.Divider divider : dividers) {
            sashes.computeIfAbsent(divider.name(), name -> newSash(name, divider.upright()))
                    .setBounds(divider.bounds());
        }
        sashes.forEach((name, sash) -> sash.setVisible(
                dividers.stream().anyMatch(divider -> divider.name().equals(name))));
    }

    private Sash newSash(String name, boolean upright) {
        Sash sash = new Sash(area, (upright ? SWT.VERTICAL : SWT.HORIZONTAL) | SWT.SMOOTH);
        sash.setBackground(Palette.paper());
        sash.addListener(SWT.Selection, event -> drag(name, sash, event));
        sash.addListener(SWT.MouseUp, event -> owner.leave());
        return sash;
    }

    private void drag(String name, Sash sash, Event event) {
        geometry().dividers().stream()
                .filter(divider -> divider.name().equals(name))
                .findFirst()
                .ifPresent(divider -> model.change(divider.drag().apply(divider.upright() ? event.x : event.y)));
        event.setBounds(sash.getBounds());
    }

    /** Parts the side below the board from its neighbours, which are of the same colour. */
    private void paintRules(GC gc) {
        Rectangle board = table.getBounds();
        gc.setBackground(Palette.table());
        for (int x : List.of(board.x, board.x + board.width - 1)) {
            if (x > 0 && x < area.getSize().x - 1) {
                gc.fillRectangle(x, board.height, 1, area.getSize().y - board.height);
            }
        }
    }
}
