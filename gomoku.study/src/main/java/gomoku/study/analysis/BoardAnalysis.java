package gomoku.study.analysis;

import gomoku.api.ai.Thought;
import gomoku.api.app.Catalog;
import gomoku.api.board.Point;
import gomoku.api.options.Options;
import gomoku.study.RuledPosition;
import gomoku.study.StudyOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The live analysis of a board: whether it is on, which AI it uses, and which of its lines the user points at. */
public final class BoardAnalysis {
    private final LiveAnalysis analysis;
    private final Catalog catalog;
    private final Options options;
    private final Runnable onChange;
    private Optional<RuledPosition> position = Optional.empty();
    private Optional<Point> hovered = Optional.empty();
    private boolean on;

    public BoardAnalysis(LiveAnalysis analysis, Catalog catalog, Options options, Runnable onChange) {
        this.analysis = analysis;
        this.catalog = catalog;
        this.options = options;
        this.onChange = onChange;
    }

    /** Takes in the position that may be analysed now. With none, the AI is closed. */
    public void follow(Optional<RuledPosition> shown) {
        if (!shown.equals(position)) {
            position = shown;
            hovered = Optional.empty();
        }
        position.filter(wanted -> on)
                .map(wanted -> new LiveAnalysis.Request(analyst(), wanted))
                .ifPresentOrElse(analysis::follow, analysis::close);
    }

    public boolean isOn() {
        return on && position.isPresent();
    }

    public void toggle() {
        turn(!on);
    }

    private void turn(boolean wanted) {
        on = wanted;
        follow(position);
        onChange.run();
    }

    /** The best lines so far, the best first. */
    public List<Thought> lines() {
        return analysis.lines();
    }

    public OptionalDouble blackWinRate() {
        return analysis.blackWinRate();
    }

    /** Why there is no analysis; empty text if nothing is wrong. */
    public String problem() {
        return analysis.problem();
    }

    /** The AIs that can analyse under these rules, the strongest first. */
    public List<Catalog.Entry> analysts() {
        List<Catalog.Entry> all = new ArrayList<>();
        position.ifPresent(now -> all.addAll(catalog.analysts(now.ruleId(), now.size())));
        Collections.reverse(all);
        return all;
    }

    /** The id of the AI that the user chose, or else of the strongest; empty text if there is none. */
    public String analyst() {
        return chosen().map(Catalog.Entry::id).orElse("");
    }

    public String analystName() {
        return chosen().map(Catalog.Entry::name).orElse("");
    }

    private Optional<Catalog.Entry> chosen() {
        Optional<String> strongest = position.flatMap(now -> catalog.strongestOpponent(now.ruleId(), now.size()))
                .map(Catalog.Entry::id);
        List<Catalog.Entry> able = analysts();
        return Stream.concat(Stream.of(options.get(StudyOptions.ANALYST)), strongest.stream())
                .flatMap(id -> able.stream()
                        .filter(ai -> ai.id().equals(id) && ai.problem().isEmpty()))
                .findFirst();
    }

    public void setAnalyst(String id) {
        options.set(StudyOptions.ANALYST, id);
        turn(true);
    }

    /** The pointer is on that point, or on the line that starts with it. */
    public void hover(Optional<Point> point) {
        List<Point> before = preview();
        hovered = point;
        if (!preview().equals(before)) {
            onChange.run();
        }
    }

    /** Points at the line so many places further down, or at the best if it is on none. */
    public void previewNext(int by) {
        List<List<Point>> lines = analysis.lines().stream().map(Thought::line).toList();
        int now = lines.indexOf(preview());
        if (!lines.isEmpty()) {
            hover(Optional.of(lines.get(now < 0 ? 0 : Math.floorMod(now + by, lines.size()))
                    .get(0)));
        }
    }

    /** The analysed line that the pointer is on; empty if it is on none. */
    public List<Point> preview() {
        return analysis.lines().stream()
                .map(Thought::line)
                .filter(line -> hovered.equals(Optional.of(line.get(0))))
                .findFirst()
                .orElse(List.of());
    }
}
