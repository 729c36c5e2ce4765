package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Settings;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** Pages of which one shows at a time, under a row of their titles. The one in front is remembered. */
final class Tabs {
    private record Tab(String id, String title, int order, Composite page) {}

    private static final int GAP = 20;
    private static final int PADDING = 4;

    private final Settings settings;
    private final String frontKey;
    private final Canvas titles;
    private final Composite pages;
    private final StackLayout stack = new StackLayout();
    private final List<Tab> tabs = new ArrayList<>();
    /** The x at which each title ended when they were last drawn. */
    private final List<Integer> ends = new ArrayList<>();

    /** {@code frontKey} names the setting that keeps the id of the tab in front. */
    Tabs(Composite parent, Workbench workbench, Settings settings, String frontKey) {
        this.frontKey = frontKey;
        this.settings = settings;
        titles = Widgets.drawing(parent, 2.4, this::paint);
        titles.addListener(
                SWT.MouseDown,
                event -> choose((int) ends.stream().filter(end -> end < event.x).count()));
        // A click leaves the arrow keys with the board.
        titles.addListener(SWT.MouseUp, event -> workbench.focusBoard());
        titles.addListener(SWT.KeyDown, this::press);
        titles.addListener(SWT.Traverse, Widgets::traverseOnlyByTab);
        titles.addListener(SWT.FocusIn, event -> titles.redraw());
        titles.addListener(SWT.FocusOut, event -> titles.redraw());
        Widgets.describe(
                titles,
                () -> tabs.isEmpty()
                        ? ""
                        : tr(
                                "Tab {0} of {1}: {2}",
                                selected() + 1,
                                tabs.size(),
                                tabs.get(selected()).title()));
        pages = Widgets.panel(parent);
        pages.setLayout(stack);
        GridData place = Widgets.filling();
        place.heightHint = 0;
        pages.setLayoutData(place);
    }

    Composite add(String id, String title, int order) {
        Tab tab = new Tab(id, title, order, Widgets.panel(pages));
        tabs.add(tab);
        tabs.sort(Comparator.comparingInt(Tab::order));
        tab.page().addListener(SWT.Dispose, event -> remove(tab));
        selectAt(settings.get(frontKey).equals(Optional.of(id)) ? tabs.indexOf(tab) : selected());
        return tab.page();
    }

    void select(Composite page) {
        choose(tabs.stream().map(Tab::page).toList().indexOf(page));
    }

    /** Brings the tab so many places on to the front, going round at the ends. */
    void turn(int step) {
        choose(Math.floorMod(selected() + step, Math.max(1, tabs.size())));
    }

    private void choose(int index) {
        if (index >= 0 && index < tabs.size()) {
            settings.put(frontKey, tabs.get(index).id());
            selectAt(index);
            titles.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        }
    }

    private void remove(Tab tab) {
        tabs.remove(tab);
        if (!titles.isDisposed()) {
            selectAt(selected());
            titles.redraw();
        }
    }

    private int selected() {
        return Math.max(0, tabs.stream().map(Tab::page).toList().indexOf(stack.topControl));
    }

    private void selectAt(int index) {
        if (index >= 0 && index < tabs.size()) {
            stack.topControl = tabs.get(index).page();
            // A lone title offers no choice.
            if (Widgets.setShown(titles, tabs.size() > 1)) {
                titles.requestLayout();
            }
            pages.layout();
            titles.redraw();
        }
    }

    private void press(Event key) {
        if (key.keyCode == SWT.ARROW_LEFT || key.keyCode == SWT.ARROW_RIGHT) {
            turn(key.keyCode == SWT.ARROW_LEFT ? -1 : 1);
        }
    }

    private void paint(GC gc) {
        int width = titles.getSize().x;
        int height = titles.getSize().y;
        gc.setBackground(Palette.rule());
        gc.fillRectangle(0, height - 1, width, 1);
        gc.setFont(Fonts.of(titles).plain());
        ends.clear();
        boolean crowded = tabs.stream()
                        .mapToInt(tab -> gc.stringExtent(tab.title()).x + GAP)
                        .sum()
                > width + GAP / 2;
        int x = 0;
        for (int i = 0; i < tabs.size(); i++) {
            String title = Labels.line(tabs.get(i).title());
            int room = Math.min(gc.stringExtent(title).x, crowded ? (width - x) / (tabs.size() - i) - GAP / 2 : width);
            gc.setForeground(i == selected() ? Palette.ink() : Palette.faintInk());
            Labels.draw(gc, title, x + PADDING, height / 2 - 1, room);
            if (i == selected()) {
                gc.setBackground(Palette.accent());
                gc.fillRectangle(x, height - 2, room + 2 * PADDING, 2);
                if (titles.isFocusControl()) {
                    gc.setForeground(Palette.accent());
                    gc.drawRoundRectangle(x, 2, room + 2 * PADDING - 1, height - 7, 6, 6);
                }
            }
            x += room + GAP;
            ends.add(x - GAP / 2);
        }
    }
}
