package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.app.Catalog;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.study.puzzles.PuzzleSession;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.study.menus.StudyCommands;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The task and the verdict of the present puzzle, and all the puzzles of the set to choose from. */
public final class PuzzleView extends StudyView {

    private final Supplier<PuzzleSession> puzzles;
    private final Catalog catalog;
    private final StudyCommands commands;
    private final Supplier<MenuEntry> print;

    public PuzzleView(
            Supplier<PuzzleSession> puzzles, Catalog catalog, StudyCommands commands, Supplier<MenuEntry> print) {
        super(StudyPerspective.PUZZLE_VIEW, Text.of("Puzzle"), Place.TAB, 100, StudyPerspective.PUZZLES);
        this.puzzles = puzzles;
        this.catalog = catalog;
        this.commands = commands;
        this.print = print;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        PuzzleSession session = puzzles.get();
        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 10));
        flowSideways(parent, 3);
        Composite card = Widgets.card(parent, Palette.card());
        Label task = Widgets.paragraph(card, fonts.strong(), Palette.ink());
        Label verdict = Widgets.paragraph(card, fonts.plain(), Palette.ink());
        ((GridData) verdict.getLayoutData()).heightHint = 2 * fonts.lineHeight() + 2;

        Composite chooser = Widgets.panel(parent);
        chooser.setLayout(Widgets.grid(1, 0, 4));
        chooser.setLayoutData(Widgets.filling());
        Runnable rules = ruleChooser(chooser, session);
        Canvas all = Widgets.sizedDrawing(chooser, 0, (gc, room) -> new PuzzleGrid(session, room, fonts).paint(gc));
        all.setLayoutData(share());
        Supplier<PuzzleGrid> grid = () -> new PuzzleGrid(session, all.getClientArea(), fonts);
        all.addListener(
                SWT.MouseUp, event -> grid.get().puzzleAt(event.x, event.y).ifPresent(session::goTo));
        FocusableCanvas focusable = new FocusableCanvas(
                all, workbench, () -> inWords(session), key -> press(key, grid.get(), session, workbench));
        Composite row = row(parent, 3);
        Button retry = button(row, workbench, tr("Retry"), session::tryAgain);
        Button solution = button(row, workbench, tr("Solution"), session::showSolution);
        Button next = button(row, workbench, tr("Next"), () -> session.goTo(session.index() + 1));
        button(row, workbench, trc("verb", "Study"), commands.studyPosition().action());
        Runnable sheet = commandButton(row, workbench, SWT.PUSH, tr("Print…"), print);
        return () -> {
            Widgets.setText(task, task(session));
            task.setForeground(
                    switch (session.stage()) {
                        case WRONG -> Palette.alarm();
                        case SOLVED -> Palette.accent();
                        default -> Palette.ink();
                    });
            Widgets.setText(verdict, session.verdict());
            enable(retry, session.canTryAgain());
            enable(solution, session.canShowSolution());
            enable(next, session.index() + 1 < session.solved().size());
            sheet.run();
            rules.run();
            focusable.changed();
        };
    }

    /** It is there only for a set with several rules. Returns the step that brings it up to date. */
    private Runnable ruleChooser(Composite parent, PuzzleSession session) {
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        combo.setLayoutData(Widgets.wide());
        Widgets.describe(combo, () -> tr("Which rule's puzzles"));
        combo.addListener(
                SWT.Selection,
                event -> session.keepTo(Optional.of(combo.getSelectionIndex() - 1)
                        .filter(index -> index >= 0)
                        .map(session.filter().rules()::get)));
        return () -> {
            List<String> rules = session.filter().rules();
            String[] names = Stream.concat(
                            Stream.of(tr("All rules")), rules.stream().map(this::nameOf))
                    .toArray(String[]::new);
            if (!Arrays.equals(names, combo.getItems())) {
                combo.setItems(names);
            }
            combo.select(1 + session.filter().chosen().map(rules::indexOf).orElse(-1));
            if (Widgets.setShown(combo, rules.size() > 1)) {
                parent.layout();
            }
        };
    }

    private String nameOf(String ruleId) {
        return Labels.line(catalog.ruleSets().stream()
                .filter(rules -> rules.id().equals(ruleId))
                .findFirst()
                .map(Catalog.Entry::name)
                .orElse(ruleId));
    }

    private static void press(int key, PuzzleGrid grid, PuzzleSession session, Workbench workbench) {
        switch (key) {
            case SWT.ARROW_LEFT -> session.goTo(session.index() - 1);
            case SWT.ARROW_RIGHT -> session.goTo(session.index() + 1);
            case SWT.ARROW_UP -> grid.neighbour(-1).ifPresent(session::goTo);
            case SWT.ARROW_DOWN -> grid.neighbour(1).ifPresent(session::goTo);
            case SWT.CR -> workbench.focusBoard();
            default -> {}
        }
    }

    private static String inWords(PuzzleSession session) {
        List<Boolean> solved = session.solved();
        String place = solved.get(session.index())
                ? tr("Puzzle {0} of {1}, solved", session.index() + 1, solved.size())
                : tr("Puzzle {0} of {1}", session.index() + 1, solved.size());
        return tr("{0} ({1})", place, session.puzzle().caption());
    }

    private static String task(PuzzleSession session) {
        return switch (session.stage()) {
            case TO_MOVE, JUDGING ->
                tr(
                        "{0} to play and win",
                        session.puzzle().start().position().toMove().title());
            case WRONG -> tr("That lets the win go");
            case SOLVED -> tr("Solved");
            case SOLUTION_SHOWN -> tr("The solution");
        };
    }
}
