package gomoku.ui.library.model;

/** The ids of the perspective and its views. Arrangements are stored under them. */
public final class LibraryIds {
    public static final String PERSPECTIVE = "library";
    public static final String GAMES = "library-games";
    public static final String EXPLORER = "explorer";
    public static final String FILTERS = "library-filters";
    public static final String SHAPE = "library-shape";
    public static final String COLLECTIONS = "library-collections";

    private LibraryIds() {}
}
