package gomoku.ui.library.views;

import static gomoku.api.text.Text.tr;
import static gomoku.ui.library.model.ShapeSketch.SIDE;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.model.ShapeSketch;
import gomoku.ui.library.model.ShapeSketch.Content;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Stones;
import gomoku.ui.swt.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** Draws a sketch of a shape, and changes it by mouse, or by the arrow keys and Space. Enter searches. */
final class ShapeCanvas {
    private static final int CORNER = 8;

    private final Canvas canvas;
    private final Workbench workbench;
    private final ShapeSketch sketch;
    private final Runnable search;
    private Point cursor = new Point(SIDE / 2, SIDE / 2);

    ShapeCanvas(Composite parent, Workbench workbench, ShapeSketch sketch, Runnable search) {
        this.workbench = workbench;
        this.sketch = sketch;
        this.search = search;
        canvas = Page.stretched(new Canvas(parent, SWT.DOUBLE_BUFFERED));
        canvas.setBackground(parent.getBackground());
        Widgets.describe(canvas, this::inWords);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, this::click);
        canvas.addListener(SWT.KeyDown, this::press);
        canvas.addListener(SWT.Traverse, Widgets::traverseOnlyByTab);
        canvas.addListener(SWT.FocusIn, event -> redraw());
        canvas.addListener(SWT.FocusOut, event -> redraw());
    }

    void redraw() {
        canvas.redraw();
    }

    private String inWords() {
        String content = switch (sketch.at(cursor)) {
            case ANYTHING -> tr("anything");
            case BLACK -> Colour.BLACK.title();
            case WHITE -> Colour.WHITE.title();
            case VACANT -> tr("vacant");
        };
        return tr("Shape, {0}: {1}. Space changes it.", cursor, content);
    }

    private int cell() {
        return Math.max(4, Math.min(canvas.getSize().x, canvas.getSize().y) / SIDE);
    }

    private void click(Event event) {
        if (moveTo(new Point(Math.floorDiv(event.x, cell()), SIDE - 1 - Math.floorDiv(event.y, cell())))) {
            if (event.button == 1) {
                sketch.cycle(cursor);
            } else {
                sketch.set(cursor, Content.ANYTHING);
            }
            workbench.refresh();
        }
    }

    private void press(Event key) {
        key.doit = key.keyCode < SWT.ARROW_UP || key.keyCode > SWT.END;
        switch (key.keyCode) {
            case SWT.ARROW_LEFT -> moveTo(cursor.plus(-1, 0));
            case SWT.ARROW_RIGHT -> moveTo(cursor.plus(1, 0));
            case SWT.ARROW_UP -> moveTo(cursor.plus(0, 1));
            case SWT.ARROW_DOWN -> moveTo(cursor.plus(0, -1));
            case SWT.SPACE -> sketch.cycle(cursor);
            case SWT.DEL, SWT.BS -> sketch.set(cursor, Content.ANYTHING);
            case SWT.CR, SWT.KEYPAD_CR -> search.run();
            case SWT.ESC -> workbench.focusBoard();
            default -> {}
        }
        canvas.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        workbench.refresh();
    }

    private boolean moveTo(Point point) {
        boolean isOn = point.distanceTo(new Point(SIDE / 2, SIDE / 2)) <= SIDE / 2;
        cursor = isOn ? point : cursor;
        return isOn;
    }

    private void paint(GC gc) {
        int cell = cell();
        gc.setAntialias(SWT.ON);
        gc.setBackground(Palette.WOOD);
        gc.fillRoundRectangle(0, 0, SIDE * cell, SIDE * cell, CORNER, CORNER);
        gc.setForeground(Palette.GRID);
        for (int line = 0; line < SIDE; line++) {
            // The lines run off the edges, since the shape may lie anywhere.
            gc.drawLine(line * cell + cell / 2, 0, line * cell + cell / 2, SIDE * cell - 1);
            gc.drawLine(0, line * cell + cell / 2, SIDE * cell - 1, line * cell + cell / 2);
        }
        gc.setLineWidth(2);
        try (Stones stones = new Stones(canvas.getDisplay(), cell - 1)) {
            for (int i = 0; i < SIDE * SIDE; i++) {
                paint(gc, stones, new Point(i % SIDE, i / SIDE), cell);
            }
        }
    }

    private void paint(GC gc, Stones stones, Point point, int cell) {
        int x = point.column() * cell + cell / 2;
        int y = (SIDE - 1 - point.row()) * cell + cell / 2;
        int arm = cell / 4;
        switch (sketch.at(point)) {
            case BLACK -> stones.draw(gc, Colour.BLACK, x, y);
            case WHITE -> stones.draw(gc, Colour.WHITE, x, y);
            case VACANT -> {
                gc.setForeground(Palette.FOUL);
                gc.drawLine(x - arm, y - arm, x + arm + 1, y + arm + 1);
                gc.drawLine(x - arm, y + arm + 1, x + arm + 1, y - arm);
            }
            case ANYTHING -> {}
        }
        if (point.equals(cursor) && canvas.isFocusControl()) {
            gc.setForeground(Palette.GUIDE);
            gc.drawRoundRectangle(x - cell / 2, y - cell / 2, cell, cell, CORNER, CORNER);
        }
    }
}
