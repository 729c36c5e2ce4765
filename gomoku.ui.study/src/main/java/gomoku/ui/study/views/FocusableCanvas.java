package gomoku.ui.study.views;

import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;

/** A drawing that Tab reaches. It shows when it has the keyboard, and tells screen readers what it shows. */
final class FocusableCanvas {
    private static final int CORNER = 10;

    private final Canvas canvas;
    private final Supplier<String> words;
    private String announced = "";

    /** {@code onKey} gets SWT's key codes, with Space and the keypad's Enter as {@code SWT.CR}. */
    FocusableCanvas(Canvas canvas, Workbench workbench, Supplier<String> words, IntConsumer onKey) {
        this.canvas = canvas;
        this.words = words;
        Widgets.describe(canvas, words);
        canvas.addListener(SWT.Traverse, Widgets::traverseOnlyByTab);
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
        canvas.addListener(SWT.Paint, event -> paintFocus(event.gc));
        canvas.addListener(SWT.MouseUp, event -> workbench.focusBoard());
        canvas.addListener(SWT.KeyDown, key -> {
            // Or else the toolkit would scroll, or move the focus, as well.
            key.doit = key.keyCode < SWT.ARROW_UP || key.keyCode > SWT.END;
            switch (key.keyCode) {
                case SWT.ESC -> workbench.focusBoard();
                case SWT.SPACE, SWT.KEYPAD_CR -> onKey.accept(SWT.CR);
                default -> onKey.accept(key.keyCode);
            }
        });
    }

    /** Draws anew, and has a screen reader say what has changed. */
    void changed() {
        canvas.redraw();
        if (canvas.isFocusControl() && !words.get().equals(announced)) {
            announced = words.get();
            canvas.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        }
    }

    private void paintFocus(GC gc) {
        if (canvas.isFocusControl()) {
            Rectangle room = canvas.getClientArea();
            gc.setForeground(Palette.accent());
            gc.setLineWidth(2);
            gc.drawRoundRectangle(1, 1, room.width - 2, room.height - 2, CORNER, CORNER);
        }
    }
}
