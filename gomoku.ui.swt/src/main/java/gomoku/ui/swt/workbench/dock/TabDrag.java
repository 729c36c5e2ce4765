package gomoku.ui.swt.workbench.dock;

import static gomoku.api.text.Text.tr;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Placement;
import gomoku.ui.swt.workbench.arrangement.Arrangement;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import gomoku.ui.swt.workbench.arrangement.Group;
import gomoku.ui.swt.workbench.arrangement.Side;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** One drag of a tab. It shows the very place that the view would get, until the button is let go or Esc is pressed. */
final class TabDrag implements Listener {
    /** A move, with the place on the screen that it gives the view, and words for it. */
    record Drop(UnaryOperator<Arrangement> move, Rectangle bounds, String caption, boolean detaches) {
        Optional<Rectangle> window() {
            return Optional.of(bounds).filter(place -> detaches);
        }
    }

    private static final Drop STAY = new Drop(UnaryOperator.identity(), new Rectangle(0, 0, 0, 0), "", false);
    private static final List<Integer> EVENTS = List.of(SWT.MouseMove, SWT.MouseUp, SWT.MouseDown, SWT.KeyDown);
    private static final int THRESHOLD = 8;
    private static final int OUTSET = 6;
    private static final int ALPHA = 215;

    private final ArrangementModel model;
    private final DockArea area;
    private final Control source;
    private final Display display;
    private final String id;
    private final Point start;
    private Consumer<Drop> onDrop = drop -> {};
    private Drop drop = STAY;
    private @Nullable Shell preview;

    TabDrag(ArrangementModel model, DockArea area, Control source, String id, Point start) {
        this.model = model;
        this.area = area;
        this.source = source;
        this.id = id;
        this.start = start;
        display = source.getDisplay();
    }

    /** A mere click, or a drag that is given up, ends in a drop that moves nothing. */
    void start(Consumer<Drop> listener) {
        onDrop = listener;
        EVENTS.forEach(type -> display.addFilter(type, this));
    }

    @Override
    public void handleEvent(Event event) {
        if (source.isDisposed() || model.shown().groupOf(id).isEmpty()) {
            stop();
        } else if (event.type == SWT.MouseMove) {
            follow(pointer(event));
        } else if (event.type == SWT.MouseUp) {
            // A quick drag may end before any of its moves is heard of.
            finish(isDrag(pointer(event)) ? dropAt(pointer(event)) : STAY);
        } else if (event.type == SWT.MouseDown || event.keyCode == SWT.ESC) {
            finish(STAY);
        }
    }

    private static Point pointer(Event event) {
        return ((Control) event.widget).toDisplay(event.x, event.y);
    }

    private boolean isDrag(Point pointer) {
        return preview != null || Math.hypot(pointer.x - start.x, pointer.y - start.y) >= THRESHOLD;
    }

    private void finish(Drop last) {
        stop();
        // Later, since the move may dispose of the tabs whose event this is.
        display.asyncExec(() -> onDrop.accept(last));
    }

    private void stop() {
        EVENTS.forEach(type -> display.removeFilter(type, this));
        if (preview != null) {
            preview.dispose();
        }
        if (!source.isDisposed()) {
            source.setCursor(null);
        }
    }

    private void follow(Point pointer) {
        if (!isDrag(pointer)) {
            return;
        }
        if (preview == null) {
            preview = newPreview();
            source.setCursor(display.getSystemCursor(SWT.CURSOR_SIZEALL));
        }
        drop = dropAt(pointer);
        if (!drop.bounds().isEmpty()) {
            preview.setBounds(drop.bounds());
            preview.redraw();
        }
        preview.setVisible(!drop.bounds().isEmpty());
    }

    private Drop dropAt(Point pointer) {
        boolean detached = model.shown().isOn(Side.WINDOW, id);
        if (detached && source.getShell().getBounds().contains(pointer)) {
            return STAY;
        }
        for (TabStrip strip : area.strips()) {
            Optional<TabStrip.Gap> found = strip.gapAt(pointer);
            if (found.isPresent()) {
                TabStrip.Gap gap = found.get();
                return new Drop(all -> all.stacked(id, gap.view(), gap.after()), gap.mark(), "", false);
            }
        }
        UnaryOperator<Arrangement> move =
                area.geometry().dropAt(id, area.control().toControl(pointer));
        Arrangement after = model.shownAfter(move);
        return after.groupOf(id)
                .flatMap(group -> area.geometry(after)
                        .boundsOf(id)
                        .map(bounds -> new Drop(move, onScreen(bounds), caption(group), false)))
                .orElseGet(
                        () -> detached ? STAY : new Drop(move, windowAt(pointer), tr("In a window of its own"), true));
    }

    private Rectangle onScreen(Rectangle bounds) {
        Point corner = area.control().toDisplay(bounds.x - OUTSET, bounds.y);
        return new Rectangle(corner.x, corner.y, bounds.width + 2 * OUTSET, bounds.height);
    }

    private Rectangle windowAt(Point pointer) {
        int em = Fonts.of(source).em();
        Point size = ViewWindow.usualSize(model.isLarge(id), em);
        return Placement.fit(new Rectangle(pointer.x - 3 * em, pointer.y - em, size.x, size.y), display);
    }

    private String caption(Group group) {
        if (group.views().size() > 1) {
            return tr("As a tab here");
        }
        return switch (group.side()) {
            case LEFT -> tr("Left of the board");
            case BELOW -> tr("Below the board");
            case RIGHT, WINDOW -> tr("Right of the board");
        };
    }

    private Shell newPreview() {
        Shell shell = new Shell(source.getShell(), SWT.NO_TRIM | SWT.ON_TOP | SWT.NO_FOCUS);
        shell.setAlpha(ALPHA);
        shell.setBackground(Palette.accentWash());
        shell.addListener(SWT.Paint, event -> paint(event.gc, shell.getClientArea()));
        return shell;
    }

    private void paint(GC gc, Rectangle room) {
        gc.setBackground(Palette.accent());
        gc.fillRectangle(room);
        if (drop.caption().isEmpty()) {
            return;
        }
        gc.setBackground(Palette.accentWash());
        gc.fillRectangle(2, 2, room.width - 4, room.height - 4);
        Fonts fonts = Fonts.of(source);
        int half = fonts.lineHeight() * 2 / 3;
        gc.setFont(fonts.strong());
        gc.setForeground(Palette.accent());
        Labels.drawCentred(gc, Labels.line(model.title(id)), room.width / 2, room.height / 2 - half);
        gc.setFont(fonts.plain());
        gc.setForeground(Palette.faintInk());
        Labels.drawCentred(gc, drop.caption(), room.width / 2, room.height / 2 + half);
    }
}
