package gomoku.ui.swt.picture;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.picture.Diagram;
import gomoku.api.picture.Pictures;
import gomoku.support.ui.BackgroundTasks;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.io.ByteArrayInputStream;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** The very picture that would be written, scaled to fit. A drag across it chooses two corners. */
final class PicturePreview {
    private static final int SIDE_IN_EMS = 29;

    private final Canvas canvas;
    private final Pictures pictures;
    private final BackgroundTasks tasks;
    private @Nullable Diagram wanted;
    private @Nullable Diagram drawn;
    private @Nullable Image image;
    private @Nullable Rectangle drag;
    private boolean drawing;

    PicturePreview(Composite parent, Pictures pictures, BackgroundTasks tasks, BiConsumer<Point, Point> onCrop) {
        this.pictures = pictures;
        this.tasks = tasks;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        int side = SIDE_IN_EMS * Fonts.of(parent).em();
        canvas.setLayoutData(new GridData(side, side));
        canvas.setBackground(Palette.wash());
        canvas.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_CROSS));
        Widgets.describe(canvas, () -> tr("The picture"));
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Dispose, event -> Optional.ofNullable(image).ifPresent(Image::dispose));
        canvas.addListener(SWT.MouseDown, event -> drag = new Rectangle(event.x, event.y, 0, 0));
        canvas.addListener(SWT.MouseMove, event -> {
            if (drag != null) {
                drag = new Rectangle(drag.x, drag.y, event.x - drag.x, event.y - drag.y);
                canvas.redraw();
            }
        });
        canvas.addListener(SWT.MouseUp, event -> {
            if (drag != null && drawn != null && image != null) {
                Point from = pointAt(drawn, image, drag.x, drag.y);
                Point to = pointAt(drawn, image, event.x, event.y);
                if (from.column() != to.column() && from.row() != to.row()) {
                    onCrop.accept(from, to);
                }
            }
            drag = null;
            canvas.redraw();
        });
    }

    /** One picture is drawn at a time, and then the latest that was asked for meanwhile. */
    void show(Diagram diagram) {
        wanted = diagram;
        if (drawing) {
            return;
        }
        drawing = true;
        tasks.run(() -> Ruling.accepted(pictures.png(diagram)), png -> {
            drawing = false;
            if (canvas.isDisposed()) {
                return;
            }
            Optional.ofNullable(image).ifPresent(Image::dispose);
            image = new Image(canvas.getDisplay(), new ByteArrayInputStream(png));
            drawn = diagram;
            canvas.redraw();
            if (wanted != null && !wanted.equals(diagram)) {
                show(wanted);
            }
        });
    }

    private void paint(GC gc) {
        if (image != null) {
            Rectangle whole = image.getBounds();
            Rectangle place = placeOf(image);
            gc.setInterpolation(SWT.HIGH);
            gc.drawImage(image, 0, 0, whole.width, whole.height, place.x, place.y, place.width, place.height);
        }
        if (drag != null) {
            gc.setForeground(Palette.GUIDE);
            gc.setLineWidth(2);
            gc.drawRectangle(drag);
        }
    }

    private Rectangle placeOf(Image picture) {
        Rectangle room = canvas.getClientArea();
        Rectangle whole = picture.getBounds();
        double scale = Math.min((double) room.width / whole.width, (double) room.height / whole.height);
        int width = (int) (scale * whole.width);
        int height = (int) (scale * whole.height);
        return new Rectangle((room.width - width) / 2, (room.height - height) / 2, width, height);
    }

    private Point pointAt(Diagram diagram, Image picture, int x, int y) {
        Rectangle place = placeOf(picture);
        double scale = (double) picture.getBounds().width / place.width;
        return pictures.pointAt(diagram, (int) (scale * (x - place.x)), (int) (scale * (y - place.y)));
    }
}
