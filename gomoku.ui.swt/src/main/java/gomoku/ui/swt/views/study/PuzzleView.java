package gomoku.ui.swt.views.study;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Practice;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.osgi.service.component.annotations.Component;

/** The task and the verdict of the present puzzle, and all the puzzles of the set to choose from. */
@Component(service = ViewProvider.class)
public final class PuzzleView extends StudyView {
    private static final int COLUMNS = 10;
    private static final double ROW_IN_EMS = 2.3;

    public PuzzleView() {
        super("puzzle", Text.of("Puzzle"), Place.TAB, 100, Mode.PUZZLE);
    }

    @Override
    Runnable build(Composite parent, StudyBench bench) {
        Study study = bench.study();
        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 10));
        Function<Consumer<Practice>, Runnable> onPractice =
                step -> () -> study.practice().ifPresent(step);
        Composite card = Widgets.card(parent, Palette.card());
        Label task = Widgets.paragraph(card, fonts.strong(), Palette.ink());
        Label verdict = Widgets.paragraph(card, fonts.plain(), Palette.ink());
        ((GridData) verdict.getLayoutData()).heightHint = 2 * fonts.lineHeight() + 2;

        Canvas all = Widgets.sizedDrawing(
                parent, 0, (gc, room) -> study.practice().ifPresent(run -> paint(gc, room, fonts, run)));
        all.setLayoutData(Widgets.filling());
        all.addListener(
                SWT.MouseUp,
                event -> study.practice().ifPresent(run -> {
                    Rectangle cell =
                            cell(all.getClientArea(), fonts, run.solved().size());
                    run.goTo(event.y / cell.height * COLUMNS + Math.min(COLUMNS - 1, event.x / cell.width));
                }));

        KeyedCanvas keyed = new KeyedCanvas(
                all,
                bench,
                () -> study.practice().map(PuzzleView::inWords).orElse(""),
                key -> study.practice().ifPresent(run -> press(key, run, bench)));
        Composite row = row(parent, 4);
        Button retry = button(row, bench, tr("Retry"), onPractice.apply(Practice::tryAgain));
        Button solution = button(row, bench, tr("Solution"), onPractice.apply(Practice::giveAway));
        button(row, bench, trc("verb", "Study"), () -> study.studyPosition(() -> {}));
        Button next = button(row, bench, tr("Next"), onPractice.apply(run -> run.goTo(run.index() + 1)));
        return onPractice.apply(run -> {
            Widgets.setText(task, task(run));
            task.setForeground(
                    switch (run.stage()) {
                        case WRONG -> Palette.alarm();
                        case SOLVED -> Palette.accent();
                        default -> Palette.ink();
                    });
            Widgets.setText(verdict, run.verdict());
            enable(retry, run.canTryAgain());
            enable(solution, run.canGiveAway());
            enable(next, run.index() + 1 < run.solved().size());
            keyed.changed();
        });
    }

    private static void press(int key, Practice run, StudyBench bench) {
        switch (key) {
            case SWT.ARROW_LEFT -> run.goTo(run.index() - 1);
            case SWT.ARROW_RIGHT -> run.goTo(run.index() + 1);
            case SWT.ARROW_UP -> run.goTo(run.index() - COLUMNS);
            case SWT.ARROW_DOWN -> run.goTo(run.index() + COLUMNS);
            case SWT.CR -> bench.focusBoard();
            default -> {}
        }
    }

    private static String inWords(Practice run) {
        List<Boolean> solved = run.solved();
        return solved.get(run.index())
                ? tr("Puzzle {0} of {1}, solved", run.index() + 1, solved.size())
                : tr("Puzzle {0} of {1}", run.index() + 1, solved.size());
    }

    private static String task(Practice run) {
        return switch (run.stage()) {
            case TO_MOVE, JUDGING ->
                tr(
                        "{0} to play and win",
                        run.puzzle().situation().position().toMove().title());
            case WRONG -> tr("That lets the win go");
            case SOLVED -> tr("Solved");
            case GIVEN_AWAY -> tr("The solution");
        };
    }

    private static Rectangle cell(Rectangle room, Fonts fonts, int count) {
        int rows = (count + COLUMNS - 1) / COLUMNS;
        return new Rectangle(
                0,
                0,
                Math.max(1, room.width / COLUMNS),
                Math.max(1, Math.min((int) (ROW_IN_EMS * fonts.em()), room.height / rows)));
    }

    private static void paint(GC gc, Rectangle room, Fonts fonts, Practice run) {
        List<Boolean> solved = run.solved();
        Rectangle cell = cell(room, fonts, solved.size());
        gc.setFont(fonts.small());
        gc.setLineWidth(2);
        for (int index = 0; index < solved.size(); index++) {
            int x = index % COLUMNS * cell.width;
            int y = index / COLUMNS * cell.height;
            gc.setBackground(solved.get(index) ? Palette.accent() : Palette.wash());
            gc.fillRoundRectangle(x + 2, y + 2, cell.width - 3, cell.height - 3, 8, 8);
            if (index == run.index()) {
                gc.setForeground(Palette.ink());
                gc.drawRoundRectangle(x + 2, y + 2, cell.width - 3, cell.height - 3, 8, 8);
            }
            gc.setForeground(solved.get(index) ? Palette.onAccent() : Palette.faintInk());
            Lettering.drawCentred(
                    gc, solved.get(index) ? "✓" : String.valueOf(index + 1), x + cell.width / 2, y + cell.height / 2);
        }
    }
}
