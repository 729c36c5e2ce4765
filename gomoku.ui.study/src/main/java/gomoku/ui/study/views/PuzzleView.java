package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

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
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The task and the verdict of the present puzzle, and all the puzzles of the set to choose from. */
public final class PuzzleView extends StudyView {

    private static final double ROW_IN_EMS = 2.3;

    private final Supplier<PuzzleSession> puzzles;
    private final StudyCommands commands;
    private final Supplier<MenuEntry> print;

    public PuzzleView(Supplier<PuzzleSession> puzzles, StudyCommands commands, Supplier<MenuEntry> print) {
        super(StudyPerspective.PUZZLE_VIEW, Text.of("Puzzle"), Place.TAB, 100, StudyPerspective.PUZZLES);
        this.puzzles = puzzles;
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

        Canvas all = Widgets.sizedDrawing(parent, 0, (gc, room) -> paint(gc, room, fonts, session));
        all.setLayoutData(Widgets.filling());
        all.addListener(SWT.MouseUp, event -> {
            Rectangle cell = cell(all.getClientArea(), fonts, session.solved().size());
            int columns = columns(all.getClientArea());
            session.goTo(event.y / cell.height * columns + Math.min(columns - 1, event.x / cell.width));
        });

        FocusableCanvas focusable = new FocusableCanvas(
                all,
                workbench,
                () -> inWords(session),
                key -> press(key, columns(all.getClientArea()), session, workbench));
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
            focusable.changed();
        };
    }

    private static void press(int key, int columns, PuzzleSession session, Workbench workbench) {
        switch (key) {
            case SWT.ARROW_LEFT -> session.goTo(session.index() - 1);
            case SWT.ARROW_RIGHT -> session.goTo(session.index() + 1);
            case SWT.ARROW_UP -> session.goTo(session.index() - columns);
            case SWT.ARROW_DOWN -> session.goTo(session.index() + columns);
            case SWT.CR -> workbench.focusBoard();
            default -> {}
        }
    }

    private static String inWords(PuzzleSession session) {
        List<Boolean> solved = session.solved();
        return solved.get(session.index())
                ? tr("Puzzle {0} of {1}, solved", session.index() + 1, solved.size())
                : tr("Puzzle {0} of {1}", session.index() + 1, solved.size());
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

    private static int columns(Rectangle room) {
        return room.width > 2 * room.height ? 20 : 10;
    }

    private static Rectangle cell(Rectangle room, Fonts fonts, int count) {
        int columns = columns(room);
        int rows = (count + columns - 1) / columns;
        return new Rectangle(
                0,
                0,
                Math.max(1, room.width / columns),
                Math.max(1, Math.min((int) (ROW_IN_EMS * fonts.em()), room.height / rows)));
    }

    private static void paint(GC gc, Rectangle room, Fonts fonts, PuzzleSession session) {
        List<Boolean> solved = session.solved();
        Rectangle cell = cell(room, fonts, solved.size());
        int columns = columns(room);
        gc.setFont(fonts.small());
        gc.setLineWidth(2);
        for (int index = 0; index < solved.size(); index++) {
            int x = index % columns * cell.width;
            int y = index / columns * cell.height;
            gc.setBackground(solved.get(index) ? Palette.accent() : Palette.wash());
            gc.fillRoundRectangle(x + 2, y + 2, cell.width - 3, cell.height - 3, 8, 8);
            if (index == session.index()) {
                gc.setForeground(Palette.ink());
                gc.drawRoundRectangle(x + 2, y + 2, cell.width - 3, cell.height - 3, 8, 8);
            }
            gc.setForeground(solved.get(index) ? Palette.onAccent() : Palette.faintInk());
            Labels.drawCentred(
                    gc, solved.get(index) ? "✓" : String.valueOf(index + 1), x + cell.width / 2, y + cell.height / 2);
        }
    }
}
