package gomoku.ui.swt.workbench;

import gomoku.api.app.Settings;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Shortcuts;
import gomoku.ui.swt.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** The window of a view that has one of its own. Esc and Ctrl+W close it, and it goes with the main window. */
final class ViewWindow {
    private final Shell shell;

    ViewWindow(Workbench workbench, Settings settings, String id) {
        Shell main = workbench.shell(Shell.class);
        Display display = main.getDisplay();
        // With no parent, so that it does not stay on top of the board.
        shell = new Shell(display, SWT.SHELL_TRIM);
        shell.setImages(main.getImages());
        shell.setLayout(new FillLayout());
        int em = Fonts.of(shell).em();
        new Placement(shell, settings, "window.view." + id + ".")
                .restore(Placement.centred(72 * em, 43 * em, main.getBounds()), 48 * em, 34 * em);
        FileDrop.acceptOn(shell, workbench);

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
                workbench.uiThread().execute(this::close);
            }
        });
    }

    /** Makes the empty container of the view. The one before must have been disposed of. */
    Composite add(String title) {
        shell.setText(Labels.line(title));
        Widgets.setGround(shell, Palette.paper());
        return Widgets.panel(shell);
    }

    Shell shell() {
        return shell;
    }

    private void close() {
        if (!shell.isDisposed()) {
            shell.close();
        }
    }
}
