package gomoku.ui.swt.views.study;

import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.study.Reviewing;
import gomoku.ui.swt.study.StudyBench;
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

/** Black's win rate over the game, as the dark part of a strip. A click or a drag goes to a move. */
final class WinRateGraph {
    private static final int INSET = 6;

    private final Reviewing reviewing;
    private final Canvas canvas;
    private Optional<Reviewing.Findings> findings = Optional.empty();
    private OptionalInt current = OptionalInt.empty();

    WinRateGraph(Composite parent, StudyBench bench) {
        reviewing = bench.study().reviewing();
        canvas = Widgets.drawing(parent, 6.5, gc -> findings.ifPresent(found -> paint(gc, found)));
        canvas.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        canvas.addListener(SWT.MouseDown, event -> {
            bench.focusBoard();
            stepAt(event).ifPresent(reviewing::goTo);
        });
        canvas.addListener(
                SWT.MouseMove,
                event -> stepAt(event).ifPresent(step -> {
                    canvas.setToolTipText(words(step));
                    if ((event.stateMask & SWT.BUTTON1) != 0) {
                        reviewing.goTo(step);
                    }
                }));
        Widgets.describe(
                canvas, () -> "Win rate graph" + (current.isPresent() ? ". " + words(current.getAsInt()) : ""));
    }

    /** Tells whether the graph has come or gone. */
    boolean refresh() {
        if (!findings.equals(reviewing.findings()) || !current.equals(reviewing.currentStep())) {
            findings = reviewing.findings();
            current = reviewing.currentStep();
            canvas.redraw();
        }
        return Widgets.setShown(canvas, findings.isPresent());
    }

    private String words(int step) {
        Reviewing.Findings found = findings.orElseThrow();
        long black = Math.round(100 * found.winRates().get(step));
        return found.line().get(step).action().map(action -> "After " + action).orElse("At the start") + ": Black "
                + black + "%, White " + (100 - black) + "%";
    }

    private Optional<Integer> stepAt(Event event) {
        return findings.map(found -> found.line().size() - 1).map(last -> {
            long step = Math.round((event.x - INSET) * (double) last / (canvas.getSize().x - 2 * INSET));
            return (int) Math.max(0, Math.min(last, step));
        });
    }

    private void paint(GC gc, Reviewing.Findings found) {
        List<Double> rates = found.winRates();
        int last = rates.size() - 1;
        int width = canvas.getSize().x - 2 * INSET;
        int height = canvas.getSize().y - 2 * INSET;
        IntUnaryOperator x = step -> INSET + step * width / last;
        IntUnaryOperator y = step -> INSET + (int) Math.round((1 - rates.get(step)) * height);
        gc.setBackground(Palette.card());
        gc.fillRectangle(INSET, INSET, width, height);
        gc.setBackground(Palette.GRAPH);
        gc.fillPolygon(IntStream.concat(
                        IntStream.rangeClosed(0, last)
                                .flatMap(step -> IntStream.of(x.applyAsInt(step), y.applyAsInt(step))),
                        IntStream.of(INSET + width, INSET + height, INSET, INSET + height))
                .toArray());
        gc.setForeground(Palette.twig());
        gc.drawRectangle(INSET, INSET, width - 1, height - 1);
        gc.setAlpha(130);
        gc.drawLine(INSET, INSET + height / 2, INSET + width - 1, INSET + height / 2);
        gc.setAlpha(255);
        gc.setBackground(Palette.AREA);
        current.ifPresent(step -> gc.fillRectangle(x.applyAsInt(step) - 1, INSET / 2, 2, height + INSET));
        for (Reviewing.Fault fault : found.faults()) {
            gc.setBackground(FaultList.colourOf(fault));
            gc.fillOval(x.applyAsInt(fault.step()) - 4, y.applyAsInt(fault.step()) - 4, 9, 9);
        }
    }
}
