package gomoku.api.ui;

import org.osgi.annotation.versioning.ConsumerType;

/** What the services that add something to the window have in common. One class may be several of them. */
@ConsumerType
public interface Contribution {
    /** Whether it belongs in the {@link Perspective} of that id. Unless it says otherwise, it belongs in all. */
    default boolean isShownIn(String perspectiveId) {
        return true;
    }

    /** Lower numbers come first. */
    default int order() {
        return 1000;
    }
}
