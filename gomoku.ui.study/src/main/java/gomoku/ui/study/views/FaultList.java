package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.ui.Workbench;
import gomoku.study.review.NotebookReview;
import gomoku.study.review.NotebookReview.Fault;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import java.util.List;
import java.util.OptionalInt;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A review's remarks, one to a row. A click on the left goes to the move, and one on the right shows the better line. */
final class FaultList {
    private final NotebookReview review;
    private final Canvas canvas;
    private final FocusableCanvas focusable;
    private final Fonts fonts;
    private final int rowHeight;
    private List<Fault> faults = List.of();
    private OptionalInt current = OptionalInt.empty();

    FaultList(Composite parent, Workbench workbench, NotebookReview review) {
        this.review = review;
        fonts = Fonts.of(parent);
        rowHeight = fonts.em() * 7 / 4;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL);
        canvas.setBackground(parent.getBackground());
        canvas.setLayoutData(StudyView.share());
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> fitScrollBar());
        canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.addListener(SWT.MouseUp, this::click);
        focusable = new FocusableCanvas(canvas, workbench, this::inWords, this::press);
    }

    void refresh() {
        List<Fault> now = review.findings().map(NotebookReview.Findings::faults).orElse(List.of());
        if (!now.equals(faults) || !current.equals(review.currentStep())) {
            faults = now;
            current = review.currentStep();
            fitScrollBar();
            review.currentFault().map(faults::indexOf).ifPresent(this::reveal);
            focusable.changed();
        }
    }

    private String inWords() {
        return review.currentFault()
                .map(Fault::sentence)
                .orElseGet(() -> trn(faults.size(), "The review has {0} remark", "The review has {0} remarks"));
    }

    private void press(int key) {
        switch (key) {
            case SWT.ARROW_UP -> review.goToFault(-1);
            case SWT.ARROW_DOWN -> review.goToFault(1);
            case SWT.CR -> review.currentFault().ifPresent(review::showBetter);
            default -> {}
        }
    }

    private void fitScrollBar() {
        int room = Math.max(1, canvas.getClientArea().height);
        int all = Math.max(room, faults.size() * rowHeight);
        canvas.getVerticalBar().setValues(Math.min(scrolled(), all - room), 0, all, room, rowHeight, room);
    }

    private void reveal(int row) {
        int lowest = (row + 1) * rowHeight - canvas.getClientArea().height;
        canvas.getVerticalBar().setSelection(Math.min(row * rowHeight, Math.max(scrolled(), lowest)));
    }

    private int scrolled() {
        return canvas.getVerticalBar().getSelection();
    }

    private int betterColumn() {
        return canvas.getClientArea().width - 7 * fonts.em();
    }

    private void click(Event event) {
        int row = Math.floorDiv(event.y + scrolled(), rowHeight);
        if (event.button != 1 || row < 0 || row >= faults.size()) {
            return;
        }
        if (event.x < betterColumn()) {
            review.goTo(faults.get(row).step());
        } else {
            review.showBetter(faults.get(row));
        }
    }

    private void paint(GC gc) {
        int em = fonts.em();
        int width = canvas.getClientArea().width;
        gc.setAntialias(SWT.ON);
        gc.setFont(fonts.plain());
        if (faults.isEmpty()) {
            gc.setForeground(Palette.faintInk());
            Labels.draw(gc, tr("No mistake was found."), em / 2, rowHeight / 2, width);
        }
        for (int row = 0; row < faults.size(); row++) {
            Fault fault = faults.get(row);
            int middle = row * rowHeight + rowHeight / 2 - scrolled();
            if (current.equals(OptionalInt.of(fault.step()))) {
                gc.setBackground(Palette.accentWash());
                gc.fillRoundRectangle(0, middle - rowHeight / 2, width, rowHeight, 8, 8);
            }
            FaultSign.draw(gc, fault.kind(), em, middle);
            gc.setForeground(Palette.faintInk());
            Labels.drawRight(gc, String.valueOf(fault.moveNumber()), 13 * em / 4, middle);
            gc.setForeground(Palette.ink());
            Labels.draw(gc, fault.played().colour().title() + " " + fault.played(), 15 * em / 4, middle, 11 * em / 2);
            // In a narrow view the sign must do.
            int forName = betterColumn() - 19 * em / 2;
            if (forName > 3 * em) {
                Labels.draw(gc, FaultSign.nameOf(fault.kind()), 19 * em / 2, middle, forName);
            }
            gc.setForeground(Palette.accent());
            Labels.drawRight(gc, tr("better {0}", fault.better().get(0)) + " ›", width - em, middle);
        }
    }
}
