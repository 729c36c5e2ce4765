package gomoku.ui.swt.kit;

import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/** The few things that SWT can do but has no API for. If one fails, that is logged and the window does without it. */
public final class SwtInternals {
    private static final boolean GTK = SWT.getPlatform().equals("gtk");

    private SwtInternals() {}

    /**
     * Call this before the display is opened. Unless Pango is told which language Han characters are in, it takes
     * Japanese shapes for them on an English desktop. The user's own setting is kept.
     */
    public static void preferSimplifiedChinese() {
        if (GTK) {
            attempt(() -> method("C", "setenv", byte[].class, byte[].class, int.class)
                    .invoke(null, terminated("PANGO_LANGUAGE"), terminated("zh-cn"), 0));
        }
    }

    /** Asks the platform for light or dark widgets. */
    static void setTheme(boolean dark) {
        attempt(() ->
                method(SWT.getPlatform() + ".OS", "setTheme", boolean.class).invoke(null, dark));
    }

    /** On GTK, SWT's accessibility listeners are heard for canvases, but not for fields, lists and tables. */
    static void setAccessibleName(Control control, String name) {
        if (GTK) {
            attempt(() -> {
                Object handle = Widget.class.getField("handle").get(control);
                Object accessible = method("gtk3.GTK3", "gtk_widget_get_accessible", long.class)
                        .invoke(null, handle);
                method("gtk.OS", "g_object_set", long.class, byte[].class, byte[].class, long.class)
                        .invoke(null, accessible, terminated("accessible-name"), terminated(name), 0L);
            });
        }
    }

    /** On GTK, a window that is merely made visible would take the keyboard, and SWT may not hear of it. */
    public static void preventFocusOnShow(Shell window) {
        if (GTK) {
            attempt(() -> {
                Object topLevel = method("gtk3.GTK3", "gtk_widget_get_toplevel", long.class)
                        .invoke(null, Widget.class.getField("handle").get(window));
                method("gtk.OS", "g_object_set", long.class, byte[].class, boolean.class, long.class)
                        .invoke(null, topLevel, terminated("focus-on-map"), false, 0L);
            });
        }
    }

    @FunctionalInterface
    private interface Reflective {
        void run() throws ReflectiveOperationException;
    }

    private static void attempt(Reflective call) {
        try {
            call.run();
        } catch (ReflectiveOperationException failure) {
            System.err.println("This SWT lacks an internal function: " + failure);
        }
    }

    private static Method method(String type, String name, Class<?>... parameters) throws ReflectiveOperationException {
        return Class.forName("org.eclipse.swt.internal." + type, true, SWT.class.getClassLoader())
                .getMethod(name, parameters);
    }

    private static byte[] terminated(String text) {
        return (text + '\0').getBytes(StandardCharsets.UTF_8);
    }
}
