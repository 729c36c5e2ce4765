package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;
import static gomoku.ui.study.views.StudyView.share;

import gomoku.api.ui.Workbench;
import gomoku.study.review.NotebookReview;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** Black's win rate over the game, as the dark part of a strip. A click, a drag or an arrow key goes to a move. */
final class WinRateGraph {
    private static final int INSET = 8;

    private final NotebookReview review;
    private final Canvas canvas;
    private final FocusableCanvas focusable;
    private Optional<NotebookReview.Findings> findings = Optional.empty();
    private OptionalInt current = OptionalInt.empty();

    WinRateGraph(Composite parent, Workbench workbench, NotebookReview review) {
        this.review = review;
        canvas = Widgets.drawing(parent, 0, gc -> findings.ifPresent(found -> paint(gc, found)));
        canvas.setLayoutData(share());
        canvas.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        canvas.addListener(SWT.MouseDown, event -> stepAt(event).ifPresent(review::goTo));
        canvas.addListener(
                SWT.MouseMove,
                event -> stepAt(event).ifPresent(step -> {
                    canvas.setToolTipText(words(step));
                    if ((event.stateMask & SWT.BUTTON1) != 0) {
                        review.goTo(step);
                    }
                }));
        focusable = new FocusableCanvas(
                canvas,
                workbench,
                () -> current.isPresent() ? tr("Win rate graph. {0}", words(current.getAsInt())) : tr("Win rate graph"),
                this::press);
    }

    private void press(int key) {
        findings.ifPresent(found -> {
            int last = found.line().size() - 1;
            int here = current.orElse(0);
            switch (key) {
                case SWT.ARROW_LEFT -> review.goTo(Math.max(0, here - 1));
                case SWT.ARROW_RIGHT -> review.goTo(Math.min(last, here + 1));
                case SWT.HOME -> review.goTo(0);
                case SWT.END -> review.goTo(last);
                default -> {}
            }
        });
    }

    /** Tells whether the graph has come or gone. */
    boolean refresh(boolean hasRoom) {
        if (!findings.equals(review.findings()) || !current.equals(review.currentStep())) {
            findings = review.findings();
            current = review.currentStep();
            focusable.changed();
        }
        return Widgets.setShown(canvas, hasRoom && findings.isPresent());
    }

    private String words(int step) {
        return findings.orElseThrow().inWords(step);
    }

    private Optional<Integer> stepAt(Event event) {
        return findings.map(found -> found.line().size() - 1).map(last -> {
            long step = Math.round((event.x - INSET) * (double) last / (canvas.getSize().x - 2 * INSET));
            return (int) Math.max(0, Math.min(last, step));
        });
    }

    private void paint(GC gc, NotebookReview.Findings found) {
        List<Double> rates = found.winRates();
        int last = rates.size() - 1;
        int width = canvas.getSize().x - 2 * INSET;
        int height = canvas.getSize().y - 2 * INSET;
        IntUnaryOperator x = step -> INSET + step * width / Math.max(1, last);
        IntUnaryOperator y = step -> INSET + (int) Math.round((1 - rates.get(step)) * height);
        gc.setBackground(Palette.isDark() ? Palette.ON_BLACK : Palette.card());
        gc.fillRectangle(INSET, INSET, width, height);
        gc.setBackground(Palette.GRAPH);
        gc.fillPolygon(IntStream.concat(
                        IntStream.rangeClosed(0, last)
                                .flatMap(step -> IntStream.of(x.applyAsInt(step), y.applyAsInt(step))),
                        IntStream.of(INSET + width, INSET + height, INSET, INSET + height))
                .toArray());
        // What a cancelled review did not reach stays blank.
        gc.setBackground(Palette.wash());
        gc.fillRectangle(INSET, INSET, x.applyAsInt(found.firstStep()) - INSET, height);
        gc.setForeground(Palette.twig());
        gc.drawRectangle(INSET, INSET, width - 1, height - 1);
        gc.setAlpha(130);
        gc.drawLine(INSET, INSET + height / 2, INSET + width - 1, INSET + height / 2);
        gc.setAlpha(255);
        gc.setBackground(Palette.AREA);
        current.ifPresent(step -> gc.fillRectangle(x.applyAsInt(step) - 1, INSET / 2, 2, height + INSET));
        for (NotebookReview.Fault fault : found.faults()) {
            FaultSign.draw(gc, fault.kind(), x.applyAsInt(fault.step()), y.applyAsInt(fault.step()));
        }
    }
}
