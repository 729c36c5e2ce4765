package gomoku.ui.library;

import gomoku.api.ui.Overlay;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Scene;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.model.Explorer;
import gomoku.ui.library.model.Filters;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.library.model.Wording;
import gomoku.ui.library.views.ExplorerView;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Puts the Explorer's numbers on the board while it is in sight, and shades the shape that was searched for. */
record LibraryOverlays(Workbench workbench, Explorer explorer, Filters filters) implements OverlayProvider {
    private static final int MOST_NUMBERS = 15;
    /** Rarer moves would only hide the usual ones. The Explorer lists them. */
    private static final double LEAST_SHARE = 0.005;

    private static final double SHADE = 0.8;

    @Override
    public boolean isShownIn(String perspectiveId) {
        return perspectiveId.equals(LibraryIds.PERSPECTIVE) || perspectiveId.equals(Perspective.STUDY);
    }

    /** Beneath what the study draws. */
    @Override
    public int order() {
        return 100;
    }

    @Override
    public List<Overlay> overlays(Scene scene) {
        List<Overlay> overlays = new ArrayList<>();
        if (ExplorerView.isBarred(workbench)) {
            return overlays;
        }
        explorer.findingsFor(scene.position()).stream()
                .map(Explorer.Findings::exploration)
                .flatMap(found -> found.moves().entrySet().stream()
                        .filter(move -> move.getValue().games()
                                >= LEAST_SHARE * found.total().games()))
                .limit(MOST_NUMBERS)
                .forEach(move -> move.getKey()
                        .point()
                        .ifPresent(point -> overlays.add(Overlay.label(
                                point, Wording.shortNumber(move.getValue().games()), Overlay.Tone.NEUTRAL))));
        if (workbench.perspective().equals(LibraryIds.PERSPECTIVE)) {
            // In the Study, win rates on the board are those of its analysis.
            explorer.findingsFor(scene.position()).stream()
                    .filter(found -> found.exploration().moves().isEmpty())
                    .flatMap(found -> found.book().stream())
                    .limit(MOST_NUMBERS)
                    .forEach(line -> line.move()
                            .point()
                            .ifPresent(point -> overlays.add(
                                    Overlay.label(point, line.moversPercent() + "%", Overlay.Tone.NEUTRAL))));
            filters.shape().flatMap(shape -> shape.findOn(scene.position().board())).stream()
                    .flatMap(shape -> Stream.of(shape.black(), shape.white(), shape.vacant()))
                    .flatMap(Set::stream)
                    .forEach(point -> overlays.add(Overlay.shade(point, Overlay.Tone.GOOD, SHADE)));
        }
        return overlays;
    }
}
