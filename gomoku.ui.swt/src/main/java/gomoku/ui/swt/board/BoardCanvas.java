package gomoku.ui.swt.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.PopUp;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Coalescer;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Messages;
import gomoku.ui.swt.model.Overlay;
import gomoku.ui.swt.model.Playfield;
import gomoku.ui.swt.model.Scene;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/** The board as a widget. It draws a scene, and hands clicks and keys to its playfield. */
public final class BoardCanvas {
    private final Playfield field;
    private final Messages messages;
    private final Canvas canvas;
    private final Materials materials;
    private final Coalescer announcer;
    private Scene scene;
    private Overlay overlay;
    private Optional<Point> pointer = Optional.empty();
    private boolean keyboardPoints;
    private Optional<Point> pressed = Optional.empty();
    private String name = "";
    private String news = "";

    public BoardCanvas(Composite parent, Desk desk, Playfield field) {
        this.field = field;
        messages = desk.messages();
        announcer = new Coalescer(desk.ui(), this::announce);
        scene = field.scene();
        overlay = field.overlay();
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setBackground(Palette.table());
        materials = new Materials(canvas, desk.chores());
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseMove, event -> point(pointAt(event), false));
        canvas.addListener(SWT.MouseExit, event -> point(pointer.filter(point -> keyboardPoints), keyboardPoints));
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(SWT.MouseWheel, this::turnWheel);
        canvas.addListener(SWT.Traverse, Widgets::traverseOnlyByTab);
        canvas.addListener(SWT.KeyDown, new BoardKeys(this, field, desk.messages())::press);
        canvas.addListener(SWT.KeyUp, this::arriveByTab);
        canvas.addListener(SWT.MenuDetect, this::openMenuByKey);
        canvas.addListener(SWT.FocusIn, event -> focusChanged());
        canvas.addListener(SWT.FocusOut, event -> focusChanged());
        Widgets.describe(canvas, this::name);
        Widgets.explain(canvas, this::news);
        Widgets.closeWith(canvas, messages.subscribe(announcer::request));
        Widgets.closeWith(canvas, field.subscribe(this::refresh));
    }

    public Control control() {
        return canvas;
    }

    Board board() {
        return scene.board();
    }

    /** Where the mouse or the keyboard points. */
    Optional<Point> pointer() {
        return pointer;
    }

    /** Where the keyboard's cursor begins. */
    Point home() {
        return scene.lastMove().orElse(scene.board().centre());
    }

    public void point(Optional<Point> target, boolean byKeyboard) {
        if (!target.equals(pointer) || byKeyboard != keyboardPoints) {
            pointer.ifPresent(this::redraw);
            target.ifPresent(this::redraw);
            pointer = target;
            keyboardPoints = byKeyboard;
            field.hover(target);
            canvas.setToolTipText(target.map(scene.forbidden()::get)
                    .map(foul -> Lettering.passage(tr("Forbidden: {0}", foul)))
                    .orElse(null));
            announcer.request();
        }
    }

    /** The key went down in another control, and comes up here. The cursor shows that the board has the focus. */
    private void arriveByTab(Event key) {
        if (key.keyCode == SWT.TAB) {
            point(Optional.of(pointer.orElseGet(this::home)), true);
        }
    }

    private void focusChanged() {
        pointer.ifPresent(this::redraw);
    }

    private void openMenuByKey(Event request) {
        if (request.detail == SWT.MENU_KEYBOARD) {
            Point at = pointer.orElseGet(this::home);
            point(Optional.of(at), true);
            PopUp.show(canvas, geometry().x(at), geometry().y(at), field.chooseSecondary(at));
        }
    }

    private void turnWheel(Event turn) {
        if (turn.count != 0) {
            field.go(turn.count > 0 ? Playfield.Way.BACK : Playfield.Way.FORWARD);
        }
    }

    private void press(Event event) {
        canvas.setFocus();
        pressed = pointAt(event);
    }

    /** A click counts where it both began and ended, so that a slip can be dragged away. */
    private void release(Event event) {
        Optional<Point> clicked = pointAt(event).filter(point -> pressed.equals(Optional.of(point)));
        pressed = Optional.empty();
        if (event.button == 1) {
            clicked.ifPresent(point -> field.choose(point, (event.stateMask & SWT.SHIFT) != 0));
        } else if (event.button == 3) {
            clicked.ifPresent(point -> PopUp.show(canvas, event.x, event.y, field.chooseSecondary(point)));
        }
    }

    private void refresh() {
        Overlay nextOverlay = field.overlay();
        if (!nextOverlay.equals(overlay)) {
            overlay = nextOverlay;
            canvas.redraw();
        }
        Scene next = field.scene();
        if (!next.equals(scene)) {
            Optional<List<Point>> changes = next.changesSince(scene);
            scene = next;
            pointer = pointer.filter(scene.board()::contains);
            changes.ifPresentOrElse(points -> points.forEach(this::redraw), canvas::redraw);
            pointer.ifPresent(this::redraw);
        }
        announcer.request();
    }

    private void redraw(Point point) {
        Geometry geometry = geometry();
        int cell = geometry.cell();
        canvas.redraw(geometry.x(point) - cell, geometry.y(point) - cell, 2 * cell, 2 * cell, false);
    }

    private void paint(GC gc) {
        Geometry geometry = geometry();
        gc.setAntialias(SWT.ON);
        materials.drawWood(gc, geometry);
        new Painter(gc, geometry, scene, materials.stones(geometry), Fonts.of(canvas))
                .paint(pointer, keyboardPoints && canvas.isFocusControl());
        new OverlayPainter(gc, geometry, Fonts.of(canvas)).paint(overlay, scene);
    }

    private Optional<Point> pointAt(Event event) {
        return geometry().pointAt(event.x, event.y);
    }

    private Geometry geometry() {
        Rectangle room = canvas.getClientArea();
        return Geometry.fitting(room.width, room.height, scene.board().size(), scene.coordinates());
    }

    private String name() {
        return Speech.of(scene, pointer.filter(point -> keyboardPoints));
    }

    private String news() {
        return messages.current().map(Messages.Message::text).orElseGet(field::status);
    }

    /** A screen reader says the name and the description of the focused control whenever it hears of a change. */
    private void announce() {
        if (canvas.isDisposed()) {
            return;
        }
        if (!name.equals(name())) {
            name = name();
            canvas.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        }
        if (!news.equals(news())) {
            news = news();
            canvas.getAccessible().sendEvent(ACC.EVENT_DESCRIPTION_CHANGED, null);
        }
    }
}
