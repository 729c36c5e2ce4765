package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.arena.results.NumberFormats;
import gomoku.arena.results.Standings;
import gomoku.arena.stats.Estimate;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Each player's Elo as a dot on its 95% interval, so that one sees which differences are more than chance. */
final class EloChart {

    private static final int INSET = 10;
    private static final int THICKNESS = 6;
    private static final int DOT = 10;
    private static final int TALLEST_ROW = 56;
    private static final int ROWS_ASKED_FOR = 6;
    private static final int SCALE_STEP = 50;
    private static final int INTERVAL_ALPHA = 90;
    private static final int OPAQUE = 255;

    private record Row(String name, Estimate elo) {}

    private final Canvas canvas;
    private List<Row> rows = List.of();
    /** The Elo at the right end of the scale. An interval that reaches further is cut off there. */
    private double reach = SCALE_STEP;

    EloChart(Composite parent) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setBackground(parent.getBackground());
        Page.stretched(canvas);
        canvas.setToolTipText(tr("Elo against the opponents that were met, with its 95% interval"));
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        Widgets.describe(
                canvas,
                () -> rows.stream()
                        .map(row -> row.name + " " + NumberFormats.elo(row.elo.value()))
                        .collect(Collectors.joining(", ", "Elo ", "")));
    }

    void show(Standings standings) {
        rows = standings.ranking().stream()
                .flatMap(entrant ->
                        standings
                                .total(entrant)
                                .elo()
                                .map(elo -> new Row(standings.plan().name(entrant), elo))
                                .stream())
                .toList();
        double furthest = rows.stream()
                .flatMap(row -> Stream.of(row.elo.low(), row.elo.high()))
                .filter(Double::isFinite)
                .mapToDouble(Math::abs)
                .max()
                .orElse(0);
        reach = SCALE_STEP * Math.ceil((furthest * 1.15 + 1) / SCALE_STEP);
        int rowHeight = Fonts.of(canvas).lineHeight() + DOT;
        ((GridData) canvas.getLayoutData()).heightHint = (Math.min(rows.size(), ROWS_ASKED_FOR) + 1) * rowHeight;
        canvas.redraw();
    }

    private void paint(GC gc) {
        Rectangle area = canvas.getClientArea();
        int line =
                rows.stream().mapToInt(row -> gc.stringExtent(row.name).y).max().orElse(0);

        gc.setAntialias(SWT.ON);
        gc.setForeground(Palette.faintInk());
        if (rows.isEmpty()) {
            gc.drawString(tr("Elo needs a pair of games."), INSET, INSET, true);
            return;
        }
        int room = area.height - line - INSET;
        int rowHeight = Math.min(TALLEST_ROW, Math.max(line + DOT, room / rows.size()));
        int count = Math.min(rows.size(), room / rowHeight);
        paintScale(gc, count * rowHeight);
        for (int i = 0; i < count; i++) {
            int top = i * rowHeight + (rowHeight - line - DOT) / 2;
            gc.setForeground(Palette.ink());
            Labels.draw(gc, rows.get(i).name, INSET, top + line / 2, area.width - INSET);
            paintInterval(gc, rows.get(i).elo, top + line + DOT / 2);
        }
    }

    private void paintScale(GC gc, int y) {

        String top = NumberFormats.elo(reach);
        gc.drawString(NumberFormats.elo(-reach), x(-reach), y, true);
        gc.drawString("Elo", x(0) - gc.stringExtent("Elo").x / 2, y, true);
        gc.drawString(top, x(reach) - gc.stringExtent(top).x, y, true);
    }

    private void paintInterval(GC gc, Estimate elo, int y) {

        gc.setForeground(Palette.twig());
        gc.drawLine(x(-reach), y, x(reach), y);
        gc.drawLine(x(0), y - DOT / 2, x(0), y + DOT / 2);
        Color colour = elo.value() < 0 ? Palette.alarm() : Palette.accent();
        gc.setBackground(colour);
        gc.setAlpha(INTERVAL_ALPHA);
        gc.fillRoundRectangle(
                x(elo.low()), y - THICKNESS / 2, x(elo.high()) - x(elo.low()), THICKNESS, THICKNESS, THICKNESS);
        gc.setAlpha(OPAQUE);
        gc.fillOval(x(elo.value()) - DOT / 2, y - DOT / 2, DOT, DOT);
    }

    private int x(double elo) {
        double half = canvas.getClientArea().width / 2.0;
        return (int) Math.round(half + (half - INSET) * Math.max(-1, Math.min(1, elo / reach)));
    }
}
