package gomoku.ui.swt.workbench;

import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Sash;

/** The sheet beside the board: headers at the top, footers at the bottom, and tabs in the room between. */
final class SidePanel {
    static final int WIDTH_IN_EMS = 26;

    private static final String WIDTH = "window.panel.width";
    private static final int GRIP = 5;

    private final Composite headers;
    private final Tabs tabs;
    private final Composite footers;

    /** Takes two cells of the page's grid: the edge by which it is dragged wider, and the sheet. */
    SidePanel(Composite parent, Workbench workbench, WindowServices services) {
        Sash edge = new Sash(parent, SWT.VERTICAL | SWT.SMOOTH);
        Composite sheet = new Composite(parent, SWT.NONE);
        sheet.setBackground(Palette.paper());
        makeResizable(sheet, edge, services);
        GridLayout layout = Widgets.grid(1, 16 - GRIP, 8);
        layout.marginRight = GRIP;
        layout.marginHeight = 14;
        sheet.setLayout(layout);
        headers = stack(sheet);
        tabs = new Tabs(sheet, workbench, services.settings(), "window.play.tab");
        footers = stack(sheet);
    }

    private static void makeResizable(Composite sheet, Sash edge, WindowServices services) {
        Composite page = sheet.getParent();
        int least = WIDTH_IN_EMS * Fonts.of(sheet).em() - GRIP;
        GridData grip = new GridData(SWT.FILL, SWT.FILL, false, true);
        grip.widthHint = GRIP;
        edge.setLayoutData(grip);
        edge.setBackground(Palette.paper());
        page.setTabList(
                Stream.of(page.getChildren()).filter(part -> !part.equals(edge)).toArray(Control[]::new));
        GridData place = new GridData(SWT.FILL, SWT.FILL, false, true);
        sheet.setLayoutData(place);
        Listener fit = event -> {
            int wanted = services.settings()
                    .get(WIDTH)
                    .filter(text -> text.matches("[0-9]{1,6}"))
                    .map(Integer::valueOf)
                    .orElse(least);
            place.widthHint = Math.max(least, Math.min(wanted, page.getSize().x / 2));
        };
        edge.addListener(SWT.Selection, drag -> {
            int wanted = Math.max(least, page.getSize().x - drag.x - GRIP);
            services.settings().put(WIDTH, String.valueOf(wanted));
            fit.handleEvent(drag);
            drag.x = page.getSize().x - place.widthHint - GRIP;
            page.layout();
        });
        fit.handleEvent(new Event());
        page.addListener(SWT.Resize, fit);
        sheet.addListener(SWT.Dispose, event -> page.removeListener(SWT.Resize, fit));
    }

    private static Composite stack(Composite sheet) {
        Composite stack = Widgets.panel(sheet);
        stack.setLayoutData(Widgets.wide());
        stack.setLayout(Widgets.grid(1, 0, 10));
        return stack;
    }

    /** Makes the empty container of a view. Disposing of it takes the view out of the panel. */
    Composite add(ViewProvider.Place place, String id, String title, int order) {
        if (place == ViewProvider.Place.TAB) {
            return tabs.add(id, title, order);
        }
        Composite stack = place == ViewProvider.Place.HEADER ? headers : footers;
        Optional<Control> next = Stream.of(stack.getChildren())
                .filter(other -> (int) other.getData() > order)
                .findFirst();
        Composite container = Widgets.panel(stack);
        container.setData(order);
        container.setLayoutData(Widgets.wide());
        next.ifPresent(container::moveAbove);
        return container;
    }

    void bringToFront(Composite container) {
        tabs.select(container);
    }

    void turnTabs(int step) {
        tabs.turn(step);
    }

    void layOut() {
        headers.getParent().getParent().layout(true, true);
    }
}
