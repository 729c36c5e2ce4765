package gomoku.ui.swt.kit;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;

/** Keys as menu entries spell them, such as "Ctrl+Shift+S" or "F1". */
public final class Shortcuts {
    private static final String EDITING_KEYS = "acvxyz";
    private static final String READING_KEYS = "ac";
    private static final Map<Integer, String> NAMED_KEYS = Map.of(
            SWT.PAGE_UP, "page up",
            SWT.PAGE_DOWN, "page down",
            SWT.ARROW_LEFT, "left",
            SWT.ARROW_RIGHT, "right",
            SWT.ARROW_UP, "up",
            SWT.ARROW_DOWN, "down");

    /** Redo has two usual shortcuts. Both work everywhere, and macOS is shown its own. */
    private static final String REDO = "Ctrl+Y";

    private static final String OTHER_REDO = "Ctrl+Shift+Z";

    private Shortcuts() {}

    /** The keys as this platform's keyboards name them. */
    public static String shown(String keys) {
        return SWT.MOD1 == SWT.COMMAND
                ? keys.replace(REDO, OTHER_REDO).replace("Ctrl", "Command").replace("Alt", "Option")
                : keys;
    }

    /** What follows a menu item's label to show its keys. */
    public static String suffix(String keys) {
        return keys.isEmpty() ? "" : "\t" + shown(keys);
    }

    /** Whether the key could be a shortcut. A text field keeps those that edit text. */
    public static boolean isMeantForMenus(Event key) {
        boolean editing =
                (key.widget instanceof Text || key.widget instanceof Combo || key.widget instanceof StyledText)
                        && ((key.widget.getStyle() & SWT.READ_ONLY) == 0 ? EDITING_KEYS : READING_KEYS)
                                        .indexOf(key.keyCode)
                                >= 0;
        boolean modified = (key.stateMask & (SWT.MOD1 | SWT.ALT)) != 0 && (key.keyCode & SWT.MODIFIER_MASK) == 0;
        return isFunctionKey(key) || (modified && !editing);
    }

    public static boolean matches(String keys, Event key) {
        Set<String> pressed = pressed(key);
        return pressed.equals(parts(keys)) || (keys.equals(REDO) && pressed.equals(parts(OTHER_REDO)));
    }

    private static Set<String> pressed(Event key) {
        Set<String> pressed = new HashSet<>();
        Map.of(SWT.MOD1, "ctrl", SWT.SHIFT, "shift", SWT.ALT, "alt").forEach((mask, name) -> {
            if ((key.stateMask & mask) != 0) {
                pressed.add(name);
            }
        });
        if (isFunctionKey(key)) {
            pressed.add("f" + (key.keyCode - SWT.F1 + 1));
        } else if (key.keyCode == SWT.DEL) {
            pressed.add("delete");
        } else if (Character.isValidCodePoint(key.keyCode)) {
            pressed.add(Character.toString(Character.toLowerCase(key.keyCode)));
        } else {
            pressed.add(NAMED_KEYS.getOrDefault(key.keyCode, "unknown"));
        }
        return pressed;
    }

    private static Set<String> parts(String keys) {
        return Set.copyOf(List.of(keys.toLowerCase(Locale.ROOT).split("\\+(?=.)", -1)));
    }

    private static boolean isFunctionKey(Event key) {
        return key.keyCode >= SWT.F1 && key.keyCode <= SWT.F12;
    }
}
