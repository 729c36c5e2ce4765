package gomoku.api.ui;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that draws on the board, over those of a lower order. What it drew vanishes when the service goes. */
@ConsumerType
public interface OverlayProvider extends Contribution {
    /**
     * What to draw on that scene. It is called on the UI thread after every change in the workbench, and so must be
     * quick: do slow work on a thread of your own, and then call {@link Workbench#refresh}.
     */
    List<Overlay> overlays(Scene scene);
}
