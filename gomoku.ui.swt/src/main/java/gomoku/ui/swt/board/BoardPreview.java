package gomoku.ui.swt.board;

import gomoku.api.board.Position;
import gomoku.api.game.GameSettings;
import gomoku.support.ui.BackgroundTasks;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A small picture of a position, on which nothing can be played. */
public final class BoardPreview {
    private final Canvas canvas;
    private final BoardImages images;
    private Position position = Position.empty(GameSettings.DEFAULT.size());

    public BoardPreview(Composite parent, BackgroundTasks tasks) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        canvas.setBackground(Palette.table());
        images = new BoardImages(canvas, tasks);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        Widgets.describe(canvas, () -> SpokenBoard.of(rendering(), Optional.empty()));
    }

    public Control control() {
        return canvas;
    }

    public void show(Position next) {
        position = next;
        canvas.redraw();
    }

    private Rendering rendering() {
        return new Rendering(
                position, position.outcome(), Map.of(), List.of(), List.of(), Map.of(), Set.of(), Set.of(), false);
    }

    private void paint(GC gc) {
        BoardLayout geometry = BoardLayout.fitting(
                canvas.getSize().x, canvas.getSize().y, position.board().size(), false);
        gc.setAntialias(SWT.ON);
        images.drawWood(gc, geometry);
        new BoardPainter(gc, geometry, rendering(), new BoardMotion(() -> 0), images.stones(geometry), Fonts.of(canvas))
                .paint(List.of(), Optional.empty(), false);
    }
}
