package gomoku.ui.study.board;

import gomoku.api.Ruling;
import gomoku.api.ai.Thought;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.Mark;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Overlay.Tone;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Scene;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.analysis.MoveGrade;
import gomoku.study.analysis.MoveRestriction;
import gomoku.study.analysis.Scores;
import gomoku.study.memory.Valuations;
import gomoku.support.play.Threats;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the analysis, what is remembered, the threats, the defences and the hint. A line that the user points at or
 * steps through takes their place, as ghost stones.
 */
public record AdviceOverlays(Advice advice) implements OverlayProvider {
    /** With more remembered losses than this, they are a tint and not a label each. */
    private static final int MOST_LOSS_LABELS = 24;

    private static final int MOST_THREAT_STONES = 9;
    private static final double TINT = 0.6;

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
        List<Overlay> overlays = new ArrayList<>();
        if (analysis.isOn()) {
            overlays.add(Overlay.bar(analysis.blackWinRate()));
        }
        List<Point> preview = analysis.preview();
        if (!preview.isEmpty()) {
            ghosts(preview, scene.position().toMove()).forEach(overlays::add);
            return overlays;
        }
        threats().forEach(overlays::add);
        Set<Point> marked = scene.marks().stream().map(Mark::point).collect(Collectors.toSet());
        Map<Point, List<Overlay>> verdicts = verdicts(marked);
        advice.defences().threatened().ifPresent(found -> {
            ghosts(found.threat(), found.attacker())
                    .limit(MOST_THREAT_STONES)
                    .filter(ghost -> !verdicts.containsKey(ghost.points().get(0))
                            && !marked.contains(ghost.points().get(0)))
                    .forEach(overlays::add);
        });
        verdicts.values().forEach(overlays::addAll);
        advice.defences().threatened().ifPresent(found -> {
            found.list().defences().forEach(point -> overlays.addAll(flag(point, "✓", Tone.GOOD)));
            found.list().delays().forEach(point -> overlays.addAll(flag(point, "4", Tone.CAUTION)));
            if (!found.isWideOpen()) {
                found.list().unknown().forEach(point -> overlays.addAll(flag(point, "?", Tone.NEUTRAL)));
            } else if (!found.searching()) {
                found.list().unknown().forEach(point -> overlays.add(Overlay.shade(point, Tone.NEUTRAL, TINT / 2)));
            }
        });
        analysis.restriction()
                .points()
                .forEach((point, choice) -> overlays.add(
                        choice == MoveRestriction.Choice.ONLY
                                ? Overlay.shade(point, Tone.NEUTRAL, 1)
                                : Overlay.mark(Mark.of(point, Mark.Shape.CROSS))));
        return overlays;
    }

    private static Tone tone(MoveGrade grade) {
        return switch (grade) {
            case BEST -> Tone.GOOD;
            case PLAYABLE -> Tone.FAIR;
            case DOUBTFUL -> Tone.CAUTION;
            case LOSING -> Tone.BAD;
        };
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

    /** One for each point: of the analysed lines, the hint, the remembered proofs and the imported results, the first. */
    private Map<Point, List<Overlay>> verdicts(Set<Point> marked) {
        BoardAnalysis analysis = advice.analysis();
        Map<Point, List<Overlay>> verdicts = new LinkedHashMap<>();
        List<Thought> lines = analysis.lines();
        for (int row = 0; row < lines.size(); row++) {
            Thought line = lines.get(row);
            Tone tone = tone(MoveGrade.of(line, lines.get(0)));
            String sign = line.winIn().isPresent() ? Scores.tag(line) : row < 9 ? String.valueOf(row + 1) : "+";
            verdicts.put(Valuations.move(line), verdict(Valuations.move(line), Scores.tag(line), sign, tone, marked));
        }
        advice.hints()
                .point()
                .filter(any -> !analysis.isOn())
                .ifPresent(point -> verdicts.putIfAbsent(point, verdict(point, "!", "!", Tone.GOOD, marked)));
        addRemembered(analysis.results().own().provedMoves(), "", marked, verdicts);
        addRemembered(analysis.results().imported().moves(), "*", marked, verdicts);
        verdicts.keySet()
                .removeIf(point -> analysis.restriction().points().get(point) == MoveRestriction.Choice.EXCLUDE);
        return verdicts;
    }

    private static void addRemembered(
            List<Thought> moves, String suffix, Set<Point> marked, Map<Point, List<Overlay>> verdicts) {
        boolean crowded = moves.stream().filter(Valuations::isLoss).count() > MOST_LOSS_LABELS;
        for (Thought move : moves) {
            Point point = Valuations.move(move);
            Tone tone = Valuations.isWin(move) ? Tone.GOOD : Valuations.isLoss(move) ? Tone.BAD : Tone.NEUTRAL;
            String tag = Scores.tag(move) + suffix;
            verdicts.putIfAbsent(
                    point,
                    crowded && tone == Tone.BAD
                            ? List.of(Overlay.shade(point, tone, TINT / 2))
                            : verdict(point, tag, tone == Tone.NEUTRAL ? suffix : tag, tone, marked));
        }
    }

    /** A label of the record's own stays readable: there the verdict is only a tint, and one sign at the corner. */
    private static List<Overlay> verdict(Point point, String tag, String sign, Tone tone, Set<Point> marked) {
        return marked.contains(point) ? flag(point, sign, tone) : List.of(Overlay.label(point, tag, tone));
    }

    private static List<Overlay> flag(Point point, String sign, Tone tone) {
        return List.of(Overlay.shade(point, tone, TINT), Overlay.badge(point, sign, tone));
    }
}
