package gomoku.ui.swt.kit;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.List;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;

/**
 * Makes the toolkit's own widgets light or dark with the palette. Where the toolkit will not follow, as on Windows or
 * under a GTK theme that has one variant only, each widget that has no colours of its own is given the palette's.
 */
public final class NativeTheme {
    private final Display display;
    private boolean toolkitFollows = true;
    private boolean isToolkitSet;

    public NativeTheme(Display display) {
        this.display = display;
        display.addListener(SWT.Skin, event -> {
            if (!toolkitFollows && event.widget instanceof Control control) {
                colour(control);
            }
        });
    }

    /** Sets the palette too. It dispatches events, and holds for the widgets that are made afterwards. */
    public void setDark(boolean dark) {
        Palette.setDark(dark);
        // Most desktops are light to begin with, and GTK would read its whole theme again.
        if (dark || isToolkitSet || Display.isSystemDarkTheme() || isToolkitDark()) {
            isToolkitSet = true;
            SwtInternals.setTheme(dark);
            // SWT reads the system's colours anew only when it is about to sleep. The waiting task keeps it awake.
            display.asyncExec(() -> {});
            display.sleep();
            display.readAndDispatch();
        }
        toolkitFollows = isToolkitDark() == dark;
    }

    private boolean isToolkitDark() {
        return isDark(display.getSystemColor(SWT.COLOR_WIDGET_BACKGROUND));
    }

    private static void colour(Control control) {
        if (isDark(control.getBackground()) != Palette.isDark() && !isStressed(control)) {
            boolean raised = control instanceof Button ? (control.getStyle() & SWT.PUSH) != 0 : holdsData(control);
            control.setBackground(raised ? Palette.card() : behind(control));
        }
        if (isDark(control.getForeground()) == Palette.isDark() && !isStressed(control)) {
            control.setForeground(Palette.ink());
        }
        if (control instanceof Table table) {
            table.setHeaderBackground(Palette.wash());
            table.setHeaderForeground(Palette.ink());
        }
    }

    private static Color behind(Control control) {
        return control instanceof Shell ? Palette.paper() : control.getParent().getBackground();
    }

    private static boolean isStressed(Control control) {
        return control.getBackground().equals(Palette.accent());
    }

    private static boolean holdsData(Control control) {
        return control instanceof Text
                || control instanceof Combo
                || control instanceof Spinner
                || control instanceof List
                || control instanceof Table
                || control instanceof Tree;
    }

    private static boolean isDark(Color colour) {
        return colour.getRed() + colour.getGreen() + colour.getBlue() < 3 * 128;
    }
}
