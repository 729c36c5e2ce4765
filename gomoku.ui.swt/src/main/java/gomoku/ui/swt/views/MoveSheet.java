package gomoku.ui.swt.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Stones;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.MoveRows;
import gomoku.ui.swt.model.Session;
import gomoku.ui.swt.model.Step;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;

/** The list of moves, drawn. A click shows the board as it was after that move, and leaves the game alone. */
final class MoveSheet {
    private final Session session;
    private final Canvas canvas;
    private final ScrollBar bar;
    private final Fonts fonts;
    private final Stones stones;
    private final int rowHeight;
    private MoveRows rows = MoveRows.of(List.of());
    private int cursor;

    MoveSheet(Composite parent, Bench bench) {
        session = bench.desk().session();
        fonts = Fonts.of(parent);
        rowHeight = 2 * fonts.em();
        stones = Stones.onPaper(parent.getDisplay(), fonts.em());
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL | SWT.NO_FOCUS);
        canvas.setBackground(parent.getBackground());
        canvas.setLayoutData(Widgets.filling());
        bar = canvas.getVerticalBar();
        bar.addListener(SWT.Selection, event -> canvas.redraw());
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> scrollToCursor());
        canvas.addListener(SWT.MouseDown, click -> {
            rows.cells().stream()
                    .filter(cell -> bounds(cell).contains(click.x, click.y))
                    .findFirst()
                    .ifPresent(cell -> session.lookAt(cell.step()));
            bench.focusBoard();
        });
        canvas.addListener(SWT.Dispose, event -> stones.close());
        Widgets.describe(
                canvas, () -> tr("Moves: {0}", session.step().map(Step::caption).orElse("")));
    }

    void refresh() {
        MoveRows next = MoveRows.of(session.steps());
        if (!next.equals(rows) || cursor != session.cursor()) {
            rows = next;
            cursor = session.cursor();
            scrollToCursor();
        }
    }

    private void scrollToCursor() {
        int inSight = Math.max(1, canvas.getClientArea().height / rowHeight);
        int row = rows.rowOf(cursor);
        int first = Math.max(row - inSight + 1, Math.min(bar.getSelection(), row));
        bar.setValues(Math.max(0, first), 0, Math.max(inSight, rows.count()), inSight, 1, inSight);
        bar.setVisible(rows.count() > inSight);
        canvas.redraw();
    }

    private Rectangle bounds(MoveRows.Cell cell) {
        int width = canvas.getClientArea().width;
        int y = (cell.row() - bar.getSelection()) * rowHeight;
        return cell.colour()
                .map(colour -> new Rectangle(colour == Colour.BLACK ? 0 : width / 2, y, width / 2, rowHeight))
                .orElseGet(() -> new Rectangle(0, y, width, rowHeight));
    }

    private void paint(GC gc) {
        gc.setAntialias(SWT.ON);
        if (rows.cells().isEmpty()) {
            gc.setFont(fonts.plain());
            gc.setForeground(Palette.faintInk());
            gc.drawString(tr("No moves yet"), 2, rowHeight / 4, true);
        }
        int height = canvas.getClientArea().height;
        for (MoveRows.Cell cell : rows.cells()) {
            int row = cell.row() - bar.getSelection();
            if (row >= 0 && (row + 1) * rowHeight <= Math.max(height, rowHeight)) {
                paint(gc, cell, bounds(cell));
            }
        }
    }

    private void paint(GC gc, MoveRows.Cell cell, Rectangle box) {
        int em = fonts.em();
        int middle = box.y + box.height / 2;
        if (cell.step() == cursor) {
            gc.setBackground(Palette.accentWash());
            gc.fillRoundRectangle(box.x, box.y + 1, box.width - 2, box.height - 2, 10, 10);
        }
        gc.setFont(cell.step() == cursor && cell.colour().isEmpty() ? fonts.bold() : fonts.small());
        gc.setForeground(Palette.faintInk());
        if (cell.colour().isEmpty()) {
            Lettering.draw(gc, cell.caption(), box.x + 3 * em, middle, box.width - 3 * em);
            return;
        }
        Lettering.drawRight(gc, String.valueOf(cell.number()), box.x + em * 9 / 4, middle);
        stones.draw(gc, cell.colour().get(), box.x + em * 7 / 2, middle);
        gc.setFont(cell.step() == cursor ? fonts.bold() : fonts.plain());
        gc.setForeground(Palette.ink());
        Lettering.draw(gc, cell.caption(), box.x + em * 14 / 3, middle, box.width - 5 * em);
    }
}
