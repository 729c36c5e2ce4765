package gomoku.ui.swt.play;

import gomoku.api.ui.Overlay;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All that helps the user to get better, and what it draws on the board. */
public record Advisers(Coaching coaching, TurningPoint turningPoint, ProgressModel progress)
        implements OverlayProvider {
    Optional<Guidance> guidance() {
        return coaching.guidance().or(turningPoint::guidance);
    }

    @Override
    public boolean isShownIn(String perspectiveId) {
        return perspectiveId.equals(Perspective.PLAY);
    }

    @Override
    public List<Overlay> overlays(Scene scene) {
        return Stream.concat(coaching.overlays().stream(), turningPoint.overlays().stream())
                .toList();
    }
}
