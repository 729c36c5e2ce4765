package gomoku.ui.swt.workbench.arrangement;

import gomoku.api.ui.ViewProvider;
import java.util.Objects;

/** What a provider says about its view. It holds nothing of the provider's bundle. */
public record ViewInfo(String id, String title, ViewProvider.Place place, int order, boolean opensAtStart) {
    public static ViewInfo of(ViewProvider view) {
        return new ViewInfo(
                Objects.requireNonNull(view.id(), "id"),
                Objects.requireNonNull(view.title(), "title"),
                Objects.requireNonNull(view.place(), "place"),
                view.order(),
                view.opensAtStart());
    }

    /** Headers and footers can be neither moved nor closed. */
    public boolean isFixed() {
        return place == ViewProvider.Place.HEADER || place == ViewProvider.Place.FOOTER;
    }

    /** Whether it was made for a window of its own, and so needs more room than a tab. */
    public boolean isLarge() {
        return place == ViewProvider.Place.WINDOW;
    }
}
