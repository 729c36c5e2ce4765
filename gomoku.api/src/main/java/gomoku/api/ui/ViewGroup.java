package gomoku.api.ui;

import java.util.List;

/** Views that share one row of tabs in a {@link Perspective}, immutable. Groups in one place are in sight together. */
public final class ViewGroup {
    private final ViewProvider.Place place;
    private final List<String> views;
    private final double weight;

    private ViewGroup(ViewProvider.Place place, List<String> views, double weight) {
        this.place = place;
        this.views = views;
        this.weight = weight;
    }

    /**
     * The views of those ids, with the first in front. {@code TAB} is to the right of the board.
     *
     * @throws IllegalArgumentException for {@code HEADER} and {@code FOOTER}, which have no tabs
     */
    public static ViewGroup of(ViewProvider.Place place, String... viewIds) {
        if (place == ViewProvider.Place.HEADER || place == ViewProvider.Place.FOOTER) {
            throw new IllegalArgumentException("There are no tabs in the " + place);
        }
        return new ViewGroup(place, List.of(viewIds), 1);
    }

    /** With that share of its place, against 1 for an ordinary group. It is kept between 0.1 and 10. */
    public ViewGroup withWeight(double share) {
        return new ViewGroup(place, views, share > 0.1 ? Math.min(share, 10) : 0.1);
    }

    /** Where it is. */
    public ViewProvider.Place place() {
        return place;
    }

    /** The ids of its views, in the order of their tabs. */
    public List<String> views() {
        return views;
    }

    /** Its share of its place. Views that no group names join the heaviest group in the place that they ask for. */
    public double weight() {
        return weight;
    }
}
