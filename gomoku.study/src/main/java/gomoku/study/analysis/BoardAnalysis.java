package gomoku.study.analysis;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.Thought;
import gomoku.api.analysis.FirstMoves;
import gomoku.api.app.Catalog;
import gomoku.api.board.Point;
import gomoku.api.options.Options;
import gomoku.api.study.ForcedFoul;
import gomoku.api.ui.Navigation;
import gomoku.study.RuledPosition;
import gomoku.study.StudyOptions;
import gomoku.study.memory.Valuations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The live analysis of a board: whether it is on, which AI it uses, among which moves, and which line is looked at. */
public final class BoardAnalysis {
    /** More ghost stones than this cannot be read at a glance. The rest are there to be stepped through. */
    private static final int HOVERED_MOVES = 7;

    private final LiveAnalysis analysis;
    private final BoardResults results;
    private final Catalog catalog;
    private final Options options;
    private final Runnable onChange;
    private final MoveRestriction restriction;
    private final LineStepper stepper;
    private Optional<RuledPosition> position = Optional.empty();
    private Optional<Point> hovered = Optional.empty();
    private boolean on;

    public BoardAnalysis(
            LiveAnalysis analysis, BoardResults results, Catalog catalog, Options options, Runnable onChange) {
        this.analysis = analysis;
        this.results = results;
        this.catalog = catalog;
        this.options = options;
        this.onChange = onChange;
        restriction = new MoveRestriction(() -> turn(true));
        stepper = new LineStepper(onChange);
    }

    /** Takes in the position that may be analysed now, and the options as they are. With none, the AI is closed. */
    public void follow(Optional<RuledPosition> shown) {
        if (!shown.equals(position)) {
            position = shown;
            hovered = Optional.empty();
            restriction.forget();
            stepper.forget();
        }
        Optional<RuledPosition> recalled = position.filter(wanted -> on || options.get(StudyOptions.SHOW_RESULTS));
        String aiId = recalled.isPresent() ? analyst() : "";
        results.follow(recalled, aiId);
        position.filter(wanted -> on)
                .map(wanted -> new LiveAnalysis.Request(
                        aiId,
                        wanted,
                        AnalysisLimits.of(options),
                        new FirstMoves(
                                restriction.chosen(MoveRestriction.Choice.ONLY),
                                restriction.chosen(MoveRestriction.Choice.EXCLUDE))))
                .ifPresentOrElse(analysis::follow, analysis::close);
    }

    public BoardResults results() {
        return results;
    }

    public MoveRestriction restriction() {
        return restriction;
    }

    public LineStepper stepper() {
        return stepper;
    }

    /** Takes a click on the board while points are being chosen, and tells whether it has. */
    public boolean choose(Point point) {
        restriction.picking().filter(any -> isVacant(point)).ifPresent(choice -> restriction.toggle(point, choice));
        return restriction.picking().isPresent();
    }

    /** Takes a key of the board's while a line is stepped through or points are chosen, and tells whether it has. */
    public boolean navigate(Navigation step) {
        if (stepper.navigate(step)) {
            return true;
        }
        Optional<MoveRestriction.Choice> ended = restriction.picking().filter(any -> step == Navigation.ESCAPE);
        ended.ifPresent(restriction::togglePicking);
        return ended.isPresent();
    }

    /** What the board's clicks and keys do, while that is not the usual. */
    public Optional<String> tip() {
        if (stepper.isActive()) {
            return Optional.of(tr("Left and Right step through the line. Esc leaves it."));
        }
        return restriction
                .picking()
                .map(choice -> choice == MoveRestriction.Choice.ONLY
                        ? tr("Click the points to analyse. Esc ends the choosing.")
                        : tr("Click the points to exclude. Esc ends the choosing."));
    }

    public boolean isVacant(Point point) {
        return position.filter(now -> now.position().board().isVacant(point)).isPresent();
    }

    public boolean isOn() {
        return on && position.isPresent();
    }

    public void toggle() {
        turn(!on);
    }

    private void turn(boolean wanted) {
        on = wanted;
        if (!on) {
            restriction.forget();
            stepper.forget();
        }
        follow(position);
        onChange.run();
    }

    /** The best lines so far, the best first. While the analysis is off, those that are remembered as proved. */
    public List<Thought> lines() {
        return shown().lines().stream().limit(rows()).toList();
    }

    private ShownLines shown() {
        return on ? analysis.shown() : results.provedLines();
    }

    /** How many lines the user has asked for. */
    public int rows() {
        return options.get(StudyOptions.LINES);
    }

    public Optional<LiveAnalysis.Effort> effort() {
        return analysis.effort();
    }

    /** What is proved or imported of the position itself, and the foul that its best line forces; or empty text. */
    public String findings() {
        return Stream.of(
                        results.own().proof().filter(any -> !on).map(proof -> tr("Proved: {0}", sideAnd(proof))),
                        results.imported()
                                .proof()
                                .or(results.imported()::own)
                                .map(said -> tr("* Imported: {0}", sideAnd(said))),
                        shown().foul().map(ForcedFoul::sentence))
                .flatMap(Optional::stream)
                .collect(Collectors.joining("\n"));
    }

    private String sideAnd(Thought thought) {
        return tr(
                "{0} to move · {1}", position.orElseThrow().position().toMove().title(), Scores.verdict(thought));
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
        Optional<List<Point>> before = pointedAt().map(Thought::line);
        hovered = point;
        if (!pointedAt().map(Thought::line).equals(before)) {
            onChange.run();
        }
    }

    /** Points at the line so many places further down, or at the best if it is on none. */
    public void previewNext(int by) {
        List<Point> moves = lines().stream().map(Valuations::move).toList();
        int now = hovered.map(moves::indexOf).orElse(-1);
        stepper.forget();
        if (!moves.isEmpty()) {
            hover(Optional.of(moves.get(now < 0 ? 0 : Math.floorMod(now + by, moves.size()))));
        }
    }

    /** The analysed line that the pointer is on. */
    public Optional<Thought> pointedAt() {
        return hovered.flatMap(this::lineFrom);
    }

    public Optional<Thought> lineFrom(Point move) {
        return lines().stream()
                .filter(line -> Valuations.move(line).equals(move))
                .findFirst();
    }

    /** The moves to show as ghost stones: those stepped through, or else the start of the line that is pointed at. */
    public List<Point> preview() {
        if (stepper.isActive()) {
            return stepper.shown();
        }
        return pointedAt().filter(any -> restriction.picking().isEmpty()).stream()
                .flatMap(line -> line.line().stream().limit(HOVERED_MOVES))
                .toList();
    }
}
