package gomoku.api.ui;

import org.osgi.annotation.versioning.ProviderType;

/**
 * The window's colours, light or dark, for a view that draws or colours something itself. Plain widgets follow the
 * theme unasked. When the theme changes, each open view is closed and opened again.
 */
@ProviderType
public interface Theme {
    /** What a colour is for. Later releases may add to the list. */
    enum Role {
        /** Behind a view. */
        BACKGROUND,
        /** Behind something that stands out from the background, such as a chart. */
        CARD,
        /** Ordinary text. */
        TEXT,
        /** Text that matters less. */
        FAINT_TEXT,
        /** Edges and dividing lines. */
        LINE,
        /** What is chosen or good, as text or as a filled shape. */
        ACCENT,
        /** Text on a shape that is filled with the accent. */
        ON_ACCENT,
        /** What is wrong, as text or as a filled shape. */
        PROBLEM
    }

    /** Whether text is light on dark. */
    boolean isDark();

    /** The colour for that role: an SWT {@code Color}, which needs no disposing of. */
    <T> T colour(Role role, Class<T> type);
}
