package gomoku.ui.study.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Scene;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.SpokenTree;
import gomoku.study.notebook.Study;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;

/** The study's tree on the board: a click tries a move, and the keys walk the variations. */
public final class NotebookBoard implements BoardModel {
    private final Study study;
    private final BoardAnalysis analysis;
    private final Function<Point, List<MenuEntry>> analysisMenu;
    private final Supplier<Shell> shell;

    public NotebookBoard(
            Study study, BoardAnalysis analysis, Function<Point, List<MenuEntry>> analysisMenu, Supplier<Shell> shell) {
        this.study = study;
        this.analysis = analysis;
        this.analysisMenu = analysisMenu;
        this.shell = shell;
    }

    @Override
    public Optional<Scene> scene() {
        Notebook notebook = study.notebook();
        Referee referee = notebook.referee();
        GameState state = notebook.cursor().state();
        List<Point> ghosts = analysis.preview();
        Scene.Builder scene = Scene.builder(notebook.game().ruleId(), state)
                .decision(referee.decision(state).filter(any -> !study.isLettering()))
                .marks(notebook.transpositions().marks().stream()
                        .filter(mark -> !ghosts.contains(mark.point()))
                        .toList())
                .forbidden(referee.forbidden(state));
        study.numberedFrom().ifPresent(scene::numberedFrom);
        return Optional.of(scene.build());
    }

    @Override
    public Optional<GameRecord> record() {
        return Optional.of(study.notebook().lineToCursor());
    }

    @Override
    public Optional<RecordFile> file() {
        return study.file();
    }

    /** The star stands for unsaved edits. */
    @Override
    public String title() {
        Notebook notebook = study.notebook();
        String star = notebook.hasUnsavedEdits() ? "*" : "";
        String heading = Heading.of(notebook).forWindow();
        return file().map(file -> file.name() + star + " – " + heading).orElse(star + heading);
    }

    @Override
    public String tip() {
        return analysis.tip().orElseGet(this::ownTip);
    }

    private String ownTip() {
        if (study.isLettering()) {
            return tr("Each click places the next letter, or takes one away. Esc ends that.");
        }
        return study.notebook().isOnDetour()
                ? tr("You are following another line (F12). A comment, a mark or a new move keeps these moves.")
                : tr("The arrow keys walk the tree. Click to try a move, right-click to mark a point.");
    }

    @Override
    public String status() {
        return SpokenTree.of(study.notebook());
    }

    @Override
    public List<Map.Entry<String, String>> keys() {
        return List.of(
                Map.entry("Shift+Enter", tr("Play the other side's stone")),
                Map.entry("Shift+F10", tr("Mark or label the point at the cursor")),
                Map.entry("←, →", tr("Step along a line")),
                Map.entry("↑, ↓", tr("Change to another variation")),
                Map.entry("Home, End", tr("Go to the ends of the line")),
                Map.entry("Esc", tr("Return to the main line")));
    }

    @Override
    public void choose(Point point, boolean withShift) {
        if (analysis.choose(point)) {
            return;
        }
        if (study.isLettering()) {
            study.notebook().toggleLetter(point);
        } else {
            study.notebook().play(point, withShift);
        }
    }

    @Override
    public void play(Action action, boolean withShift) {
        action.point()
                .ifPresentOrElse(
                        point -> choose(point, withShift),
                        () -> study.notebook().play(action));
    }

    @Override
    public void hover(Optional<Point> point) {
        analysis.hover(point);
    }

    @Override
    public void navigate(Navigation step) {
        if (analysis.navigate(step)) {
            return;
        }
        Notebook notebook = study.notebook();
        switch (step) {
            case BACK -> notebook.back();
            case FORWARD -> notebook.forward();
            case UP -> notebook.switchVariation(-1);
            case DOWN -> notebook.switchVariation(1);
            case START -> notebook.toStart();
            case END -> notebook.toEnd();
            case DELETE -> notebook.delete();
            case ESCAPE -> {
                if (study.isLettering()) {
                    study.setLettering(false);
                } else {
                    notebook.toMainLine();
                }
            }
        }
    }

    @Override
    public void goTo(int actionCount) {
        study.notebook().toAction(actionCount);
    }

    @Override
    public List<MenuEntry> chooseSecondary(Point point) {
        return Stream.concat(markMenu(point).stream(), analysisMenu.apply(point).stream())
                .toList();
    }

    private List<MenuEntry> markMenu(Point point) {
        Notebook notebook = study.notebook();
        Optional<Mark> present = notebook.cursor().node().marks().stream()
                .filter(mark -> mark.point().equals(point))
                .findFirst();
        BiFunction<String, Mark.Shape, MenuEntry> shape =
                (name, kind) -> MenuEntry.command(name, () -> notebook.mark(point, Optional.of(Mark.of(point, kind))));
        Consumer<Optional<String>> label = text -> notebook.mark(point, text.map(words -> Mark.label(point, words)));
        Runnable letters = () -> {
            study.setLettering(true);
            notebook.toggleLetter(point);
        };
        return List.of(
                MenuEntry.command(tr("Letters, from {0}", notebook.unusedLetter()), letters)
                        .enabledIf(present.isEmpty() && !notebook.unusedLetter().isEmpty()),
                MenuEntry.command(
                        tr("Label…"),
                        () -> LabelDialog.show(
                                shell.get(), point, present.map(Mark::text).orElseGet(notebook::unusedLetter), label)),
                shape.apply(tr("Circle"), Mark.Shape.CIRCLE),
                shape.apply(tr("Square"), Mark.Shape.SQUARE),
                shape.apply(tr("Triangle"), Mark.Shape.TRIANGLE),
                shape.apply(tr("Cross"), Mark.Shape.CROSS),
                MenuEntry.command(tr("No mark"), () -> notebook.mark(point, Optional.empty()))
                        .enabledIf(present.isPresent()));
    }
}
