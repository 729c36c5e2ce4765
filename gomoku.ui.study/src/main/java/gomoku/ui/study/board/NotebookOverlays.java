package gomoku.ui.study.board;

import gomoku.api.board.Move;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Scene;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.notebook.Study;
import gomoku.study.review.NotebookReview;
import java.util.ArrayList;
import java.util.List;

/** Draws the moves that the tree goes on with, those that would transpose into it, and a question mark on one that the review finds fault with. */
public record NotebookOverlays(Study study, NotebookReview review, BoardAnalysis analysis) implements OverlayProvider {
    @Override
    public boolean isShownIn(String perspectiveId) {
        return perspectiveId.equals(Perspective.STUDY);
    }

    @Override
    public int order() {
        return 210;
    }

    @Override
    public List<Overlay> overlays(Scene scene) {
        List<Overlay> overlays = new ArrayList<>();
        if (analysis.preview().isEmpty()) {
            for (Move move : study.notebook().transpositions().moves()) {
                overlays.add(Overlay.nextMove(move.point().orElseThrow(), move.colour(), overlays.isEmpty() ? 1 : 0));
            }
            study.notebook()
                    .transpositions()
                    .entries()
                    .forEach(point -> overlays.add(Overlay.shade(point, Overlay.Tone.NEUTRAL, 0.5)));
            review.currentFault()
                    .flatMap(fault -> fault.played().point())
                    .ifPresent(point -> overlays.add(Overlay.badge(point, "?", Overlay.Tone.BAD)));
        }
        return overlays;
    }
}
