package gomoku.ui.swt.board;

import gomoku.api.Ruling;
import gomoku.support.ui.BackgroundTasks;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Stones;
import gomoku.ui.swt.kit.Wood;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** The pictures of the wood and the stones at the board's present size. The wood is made away from the UI thread. */
final class BoardImages {
    private final Canvas canvas;
    private final BackgroundTasks tasks;
    private @Nullable Image wood;
    private int woodSide;
    private boolean makingWood;
    private @Nullable Stones stones;
    private int stoneCell;

    BoardImages(Canvas canvas, BackgroundTasks tasks) {
        this.canvas = canvas;
        this.tasks = tasks;
        canvas.addListener(SWT.Dispose, event -> forget());
        canvas.addListener(SWT.ZoomChanged, event -> forget());
    }

    /** Draws the slab. Until its picture is ready, plain colour stands in. */
    void drawWood(GC gc, BoardLayout geometry) {
        int side = geometry.pictureSide();
        int x = geometry.left() - geometry.border() - BoardLayout.MARGIN;
        int y = geometry.top() - geometry.border() - BoardLayout.MARGIN;
        if (wood != null && woodSide == side) {
            gc.drawImage(wood, x, y);
            return;
        }
        int slab = side - 2 * BoardLayout.MARGIN;
        gc.setBackground(Palette.WOOD);
        gc.fillRoundRectangle(x + BoardLayout.MARGIN, y + BoardLayout.MARGIN, slab, slab, slab / 55, slab / 55);
        orderWood(side);
    }

    private void orderWood(int side) {
        if (makingWood) {
            return;
        }
        makingWood = true;
        Display display = canvas.getDisplay();
        Color table = Palette.table();
        tasks.run(() -> Ruling.accepted(Wood.picture(display, side, BoardLayout.MARGIN, table)), picture -> {
            makingWood = false;
            if (canvas.isDisposed()) {
                picture.dispose();
                return;
            }
            if (wood != null) {
                wood.dispose();
            }
            wood = picture;
            woodSide = side;
            canvas.redraw();
        });
    }

    Stones stones(BoardLayout geometry) {
        if (stones == null || stoneCell != geometry.cell()) {
            if (stones != null) {
                stones.close();
            }
            stoneCell = geometry.cell();
            stones = new Stones(canvas.getDisplay(), stoneCell * 0.93);
        }
        return stones;
    }

    private void forget() {
        if (wood != null) {
            wood.dispose();
            wood = null;
        }
        if (stones != null) {
            stones.close();
            stones = null;
        }
    }
}
