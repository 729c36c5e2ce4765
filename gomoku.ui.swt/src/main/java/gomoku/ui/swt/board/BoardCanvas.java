package gomoku.ui.swt.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.options.Options;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.UiThread;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.Coalescer;
import gomoku.support.ui.MessageStack;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.PopUp;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.preferences.WindowOptions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/** The board as a widget. It draws the selection, and hands clicks and keys to its model. */
public final class BoardCanvas {
    private static final Duration FRAME = Duration.ofMillis(16);

    private final BoardSelection selection;
    private final Options options;
    private final MessageStack messages;
    private final Canvas canvas;
    private final BoardImages images;
    private final Coalescer announcer;
    private final UiThread ui;
    private final BoardMotion motion = new BoardMotion(() -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
    private boolean awaitsFrame;
    private Rendering scene;
    private List<Overlay> overlays;
    private Optional<Point> pointer = Optional.empty();
    private boolean keyboardPoints;
    private Optional<Point> pressed = Optional.empty();
    private String name = "";
    private String news = "";

    public BoardCanvas(
            Composite parent,
            BoardSelection selection,
            Options options,
            MessageStack messages,
            UiThread ui,
            BackgroundTasks tasks) {
        this.selection = selection;
        this.options = options;
        this.messages = messages;
        this.ui = ui;
        announcer = new Coalescer(ui, this::announce);
        scene = Rendering.of(selection.scene(), options);
        overlays = selection.overlays();
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setBackground(Palette.table());
        images = new BoardImages(canvas, tasks);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseMove, event -> point(pointAt(event), false));
        canvas.addListener(SWT.MouseExit, event -> point(pointer.filter(point -> keyboardPoints), keyboardPoints));
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(SWT.MouseWheel, this::turnWheel);
        canvas.addListener(SWT.Traverse, Widgets::traverseOnlyByTab);
        canvas.addListener(SWT.KeyDown, new BoardKeys(this, selection, messages)::press);
        canvas.addListener(SWT.KeyUp, this::arriveByTab);
        canvas.addListener(SWT.MenuDetect, this::openMenuByKey);
        canvas.addListener(SWT.FocusIn, event -> focusChanged());
        canvas.addListener(SWT.FocusOut, event -> focusChanged());
        Widgets.describe(canvas, this::name);
        Widgets.explain(canvas, this::news);
        Widgets.closeWith(canvas, messages.subscribe(announcer::request));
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
            selection.model().hover(target);
            canvas.setToolTipText(target.map(scene.forbidden()::get)
                    .map(foul -> Labels.passage(tr("Forbidden: {0}", foul)))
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
            PopUp.show(
                    canvas,
                    geometry().x(at),
                    geometry().y(at),
                    selection.model().chooseSecondary(at));
        }
    }

    private void turnWheel(Event turn) {
        if (turn.count != 0) {
            selection.navigate(turn.count > 0 ? Navigation.BACK : Navigation.FORWARD);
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
        // On macOS, where Control is the fourth modifier, a click with it is the second button.
        boolean secondary = event.button == 3 || (event.button == 1 && (event.stateMask & SWT.MOD4) != 0);
        if (event.button == 1 && !secondary) {
            clicked.ifPresent(point -> selection.model().choose(point, (event.stateMask & SWT.SHIFT) != 0));
        } else if (secondary) {
            clicked.ifPresent(point ->
                    PopUp.show(canvas, event.x, event.y, selection.model().chooseSecondary(point)));
        }
    }

    /** Draws anew whatever has changed in the selection. */
    public void refresh() {
        if (!selection.overlays().equals(overlays)) {
            overlays = selection.overlays();
            canvas.redraw();
        }
        Rendering next = Rendering.of(selection.scene(), options);
        if (!next.equals(scene)) {
            Optional<List<Point>> changes = next.changesSince(scene);
            if (!options.get(WindowOptions.REDUCED_MOTION)) {
                motion.follow(scene, next);
            }
            scene = next;
            pointer = pointer.filter(scene.board()::contains);
            changes.ifPresentOrElse(points -> points.forEach(this::redraw), canvas::redraw);
            pointer.ifPresent(this::redraw);
            animate();
        }
        announcer.request();
    }

    private void animate() {
        if (awaitsFrame || canvas.isDisposed()) {
            return;
        }
        Set<Point> moving =
                motion.nextFrame(scene.outcome().map(Outcome::points).orElse(List.of()));
        moving.forEach(this::redraw);
        if (!moving.isEmpty()) {
            awaitsFrame = true;
            ui.later(FRAME, () -> {
                awaitsFrame = false;
                animate();
            });
        }
    }

    private void redraw(Point point) {
        BoardLayout geometry = geometry();
        int cell = geometry.cell();
        canvas.redraw(geometry.x(point) - cell, geometry.y(point) - cell, 2 * cell, 2 * cell, false);
    }

    private void paint(GC gc) {
        BoardLayout geometry = geometry();
        gc.setAntialias(SWT.ON);
        images.drawWood(gc, geometry);
        new BoardPainter(gc, geometry, scene, motion, images.stones(geometry), Fonts.of(canvas))
                .paint(overlays, pointer, keyboardPoints && canvas.isFocusControl());
    }

    private Optional<Point> pointAt(Event event) {
        return geometry().pointAt(event.x, event.y);
    }

    private BoardLayout geometry() {
        Rectangle room = canvas.getClientArea();
        return BoardLayout.fitting(room.width, room.height, scene.board().size(), scene.coordinates());
    }

    private String name() {
        return SpokenBoard.of(scene, pointer.filter(point -> keyboardPoints));
    }

    private String news() {
        return messages.current()
                .map(MessageStack.Entry::text)
                .orElse(selection.content().status());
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
