package gomoku.ui.study.board;

import gomoku.api.Ruling;
import gomoku.api.ai.Thought;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Overlay.Tone;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Scene;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.analysis.Scores;
import gomoku.study.threats.Threats;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the analysis, the threats and the hint. A line that the user points at takes their place, as ghost stones. */
public record AdviceOverlays(Advice advice) implements OverlayProvider {
    @Override
    public boolean isShownIn(String perspectiveId) {
        return perspectiveId.equals(Perspective.STUDY) || perspectiveId.equals(StudyPerspective.EDITOR);
    }

    @Override
    public int order() {
        return 200;
    }

    @Override
    public List<Overlay> overlays(Scene scene) {
        BoardAnalysis analysis = advice.analysis();
        List<Point> preview = analysis.preview();
        Stream<Overlay> bar = analysis.isOn() ? Stream.of(Overlay.bar(analysis.blackWinRate())) : Stream.empty();
        return Stream.concat(
                        bar,
                        preview.isEmpty()
                                ? Stream.concat(threats(), candidates())
                                : ghosts(preview, scene.position().toMove()))
                .toList();
    }

    private static Stream<Overlay> ghosts(List<Point> line, Colour first) {
        return IntStream.range(0, line.size())
                .mapToObj(ply ->
                        Overlay.ghost(line.get(ply), ply % 2 == 0 ? first : first.other(), String.valueOf(ply + 1)));
    }

    private Stream<Overlay> threats() {
        return advice.threats().threats().filter(Ruling::isAccepted).stream()
                .flatMap(found -> found.value().stream())
                .map(Threats.Threat::stones)
                .map(stones -> Overlay.line(
                        stones.get(0), stones.get(stones.size() - 1), stones.size() > 3 ? Tone.BAD : Tone.CAUTION));
    }

    private Stream<Overlay> candidates() {
        List<Thought> lines = advice.analysis().lines();
        if (lines.isEmpty()) {
            return advice.hints().point().map(point -> Overlay.label(point, "!", Tone.GOOD)).stream();
        }
        return IntStream.range(0, lines.size()).mapToObj(rank -> candidate(lines.get(rank), rank));
    }

    private static Overlay candidate(Thought thought, int rank) {
        Tone unlessLost = rank == 0 ? Tone.GOOD : Tone.FAIR;
        return Overlay.label(
                thought.line().get(0), Scores.tag(thought), thought.winIn().orElse(0) < 0 ? Tone.BAD : unlessLost);
    }
}
