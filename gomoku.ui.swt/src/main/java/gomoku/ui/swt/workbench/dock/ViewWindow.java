package gomoku.ui.swt.workbench.dock;

import gomoku.api.app.Settings;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.FileDrop;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Placement;
import gomoku.ui.swt.kit.Shortcuts;
import gomoku.ui.swt.kit.SwtInternals;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import gomoku.ui.swt.workbench.arrangement.DockGeometry;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** The window of one view, with the tab by which it is dragged back. Ctrl+W closes it, and Esc that of a large view. */
final class ViewWindow {
    private final ArrangementModel model;
    private final String id;
    private final Shell main;
    private final Shell shell;
    private final TabStrip strip;
    private final Composite head;
    private final Composite body;

    ViewWindow(Workbench workbench, Settings settings, ArrangementModel model, String id, TabStrip.Owner owner) {
        this.model = model;
        this.id = id;
        boolean large = model.isLarge(id);
        main = workbench.shell(Shell.class);
        // A small view stays over the main window. A large one has no parent, so that it does not hide the board.
        shell = large ? new Shell(main.getDisplay(), SWT.SHELL_TRIM) : new Shell(main, SWT.SHELL_TRIM);
        if (!large) {
            // It comes with its perspective, and the keys are to stay with the board.
            SwtInternals.preventFocusOnShow(shell);
        }
        shell.setImages(main.getImages());
        shell.setLayout(Widgets.grid(1, 0, 0));
        head = new Composite(shell, SWT.NONE);
        head.setLayoutData(Widgets.wide());
        GridLayout margins = Widgets.grid(1, 0, 0);
        margins.marginWidth = DockGeometry.MARGIN;
        head.setLayout(margins);
        strip = new TabStrip(head, model, owner);
        GridData place = Widgets.wide();
        place.heightHint = TabStrip.height(shell);
        strip.control().setLayoutData(place);
        body = new Composite(shell, SWT.NONE);
        body.setLayoutData(Widgets.filling());
        FillLayout fill = new FillLayout();
        // A large view brings its own margins.
        fill.marginWidth = large ? 0 : DockGeometry.MARGIN;
        fill.marginHeight = large ? 0 : DockGeometry.MARGIN / 2;
        body.setLayout(fill);
        shell.setTabList(new Control[] {body, head});
        applyTheme();

        int em = Fonts.of(shell).em();
        Point size = usualSize(large, em);
        Rectangle over = main.getBounds();
        // A small view is looked at together with the board, so it does not start over it.
        Rectangle usual = large
                ? Placement.centred(size.x, size.y, over)
                : new Rectangle(over.x + over.width, over.y + (over.height - size.y) / 2, size.x, size.y);
        new Placement(shell, settings, prefix(id)).restore(usual, (large ? 48 : 18) * em, (large ? 36 : 10) * em);
        FileDrop.acceptOn(shell, workbench);
        listen(workbench, large ? this::close : owner::leave);
    }

    static Point usualSize(boolean large, int em) {
        return large ? new Point(72 * em, 46 * em) : new Point(DockGeometry.RIGHT * em, 28 * em);
    }

    /** Has the view's next window open there. */
    static void rememberAt(Settings settings, String id, Rectangle bounds) {
        Placement.store(settings, prefix(id), bounds);
    }

    private static String prefix(String id) {
        return "window.view." + id + ".";
    }

    private void listen(Workbench workbench, Runnable escape) {
        Display display = shell.getDisplay();
        Listener closeToo = event -> shell.dispose();
        Listener keys = key -> {
            if (key.widget instanceof Control focus
                    && focus.getShell().equals(shell)
                    && Shortcuts.matches("Ctrl+W", key)) {
                workbench.uiThread().execute(this::close);
            }
        };
        main.addListener(SWT.Dispose, closeToo);
        display.addFilter(SWT.KeyDown, keys);
        shell.addListener(SWT.Dispose, event -> {
            main.removeListener(SWT.Dispose, closeToo);
            display.removeFilter(SWT.KeyDown, keys);
        });
        shell.addListener(SWT.Traverse, key -> {
            if (key.detail == SWT.TRAVERSE_ESCAPE) {
                key.doit = false;
                workbench.uiThread().execute(escape);
            }
        });
        shell.addListener(SWT.Close, event -> {
            event.doit = false;
            workbench.uiThread().execute(() -> model.setOpen(id, false));
        });
    }

    private void applyTheme() {
        Widgets.setGround(shell, Palette.paper());
        head.setBackground(Palette.paper());
        body.setBackground(Palette.paper());
    }

    /** Shows the view as it is now, once the main window is on the screen. */
    void refresh() {
        applyTheme();
        shell.setText(Labels.line(model.title(id)));
        strip.show(List.of(id), id);
        List.of(body.getChildren()).forEach(view -> view.setVisible(true));
        shell.layout(false, true);
        if (main.isVisible() && !shell.getVisible() && !shell.getMinimized()) {
            shell.setVisible(true);
        }
    }

    void raise() {
        shell.setMinimized(false);
        shell.open();
        // GTK may have given the keys to what is topmost in a new window.
        if (strip.control().isFocusControl()) {
            body.setFocus();
        }
    }

    Shell shell() {
        return shell;
    }

    TabStrip strip() {
        return strip;
    }

    /** The parent of the view. */
    Composite body() {
        return body;
    }

    private void close() {
        if (!shell.isDisposed()) {
            shell.close();
        }
    }
}
