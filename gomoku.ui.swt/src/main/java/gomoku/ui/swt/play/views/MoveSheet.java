package gomoku.ui.swt.play.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Stones;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.GameStep;
import gomoku.ui.swt.play.MoveRows;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;

/** The list of moves, drawn. A click shows the board as it was after that move, and leaves the game alone. */
final class MoveSheet {
    private final Workbench workbench;
    private final Canvas canvas;
    private final ScrollBar bar;
    private final Fonts fonts;
    private final Stones stones;
    private final int rowHeight;
    private MoveRows rows = MoveRows.of(List.of());
    private Optional<GameRecord> listed = Optional.empty();
    private List<GameStep> steps = List.of();
    private int cursor;

    MoveSheet(Composite parent, Workbench workbench) {
        this.workbench = workbench;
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
                    .ifPresent(cell -> workbench.selection().goTo(cell.step()));
            workbench.focusBoard();
        });
        canvas.addListener(SWT.Dispose, event -> stones.close());
        Widgets.describe(
                canvas, () -> tr("Moves: {0}", step().map(GameStep::caption).orElse("")));
    }

    void refresh() {
        Optional<Snapshot> game = workbench.snapshot();
        int shown = workbench
                .selection()
                .scene()
                .map(scene -> scene.state().actionCount())
                .orElse(0);
        boolean moved = !game.map(Snapshot::record).equals(listed);
        if (moved) {
            listed = game.map(Snapshot::record);
            steps = game.map(GameStep::allOf).orElse(List.of());
            rows = MoveRows.of(steps);
        }
        if (moved || cursor != shown) {
            cursor = shown;
            scrollToCursor();
        }
    }

    /** The step on the board. */
    Optional<GameStep> step() {
        return steps.stream().skip(cursor).findFirst();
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
            Labels.draw(gc, cell.caption(), box.x + 3 * em, middle, box.width - 3 * em);
            return;
        }
        Labels.drawRight(gc, String.valueOf(cell.number()), box.x + em * 9 / 4, middle);
        stones.draw(gc, cell.colour().get(), box.x + em * 7 / 2, middle);
        gc.setFont(cell.step() == cursor ? fonts.bold() : fonts.plain());
        gc.setForeground(Palette.ink());
        Labels.draw(gc, cell.caption(), box.x + em * 14 / 3, middle, box.width - 5 * em);
    }
}
