package gomoku.api.ui;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * A service that adds a view to the window, and its title to the View menu. The view closes when the service goes.
 * When the user changes the language or the theme, the view is closed and opened again, so what must outlast that
 * belongs in the provider and not in the widgets. All methods are called on the UI thread.
 */
@ConsumerType
public interface ViewProvider extends Contribution {
    /** Where a view is shown. Later releases may add to the list. */
    enum Place {
        /** At the top of the side panel, as tall as it asks to be, and always open. */
        HEADER,
        /** The same, at the bottom of the side panel. */
        FOOTER,
        /** A tab of the side panel, which is at least 300 points wide. */
        TAB,
        /** A window of its own, at first about 940 by 560 points, beside which the game goes on. Esc closes it. */
        WINDOW,
        /** A tab to the left of the board. */
        LEFT,
        /** A tab below the board. */
        BELOW
    }

    /** The name by which {@link Workbench#showView} finds it. */
    String id();

    /** The name of its tab or window, in the current language. */
    String title();

    /** Where it is shown; in a tab unless it says otherwise. */
    default Place place() {
        return Place.TAB;
    }

    /** Lower numbers come first. */
    @Override
    default int order() {
        return 1000;
    }

    /** Whether a tab is there until the user closes it. */
    default boolean opensAtStart() {
        return false;
    }

    /** Creates the widgets, on the UI thread, each time the view is opened. They are disposed of when it closes. */
    void open(ViewSite site);
}
