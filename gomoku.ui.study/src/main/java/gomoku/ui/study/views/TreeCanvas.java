package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.record.Node;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.study.notebook.Cursor;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.SpokenTree;
import gomoku.study.notebook.Study;
import gomoku.study.notebook.TreeLayout;
import gomoku.study.notebook.TreeLayout.Cell;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.PopUp;
import gomoku.ui.swt.kit.Stones;
import gomoku.ui.swt.kit.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** Draws the part of the tree that is in sight. It follows the cursor, and can be dragged. Moves run to the right, or downwards in a tall and narrow view. */
final class TreeCanvas {
    private static final int DRAG_SLACK = 4;
    private static final int PALE = 130;
    private static final int OPAQUE = 255;
    private static final double UPRIGHT_FROM = 1.5;

    /** Where a press began, and how the tree lay then. */
    private record DragStart(int x, int y, int ahead, int aside) {}

    private final Study study;
    private final Supplier<List<MenuEntry>> nodeMenu;
    private final Canvas canvas;
    private final FocusableCanvas focusable;
    private final Fonts fonts;
    private final int pitch;

    private final Stones stones;
    private Cursor cursor;
    private TreeLayout layout;
    /** How far the tree is scrolled along its lines, and across them. */
    private int ahead;

    private int aside;
    private Optional<DragStart> dragStart = Optional.empty();
    private boolean dragged;
    private boolean upright;

    TreeCanvas(Composite parent, Workbench workbench, Study study, Supplier<List<MenuEntry>> nodeMenu) {
        this.study = study;
        this.nodeMenu = nodeMenu;
        fonts = Fonts.of(parent);
        pitch = fonts.em() * 11 / 4;

        cursor = notebook().cursor();
        layout = new TreeLayout(notebook());
        stones = Stones.onPaper(parent.getDisplay(), pitch * 0.78);
        canvas = Widgets.drawing(parent, 0, this::paint);
        canvas.setLayoutData(StudyView.share());
        canvas.addListener(SWT.Dispose, event -> stones.close());
        canvas.addListener(SWT.Resize, event -> {
            upright = canvas.getSize().y > UPRIGHT_FROM * canvas.getSize().x;
            reveal();
        });
        canvas.addListener(SWT.MouseDown, this::grab);
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(SWT.MouseWheel, turn -> {
            if (turn.count > 0) {
                notebook().back();
            } else if (turn.count < 0) {
                notebook().forward();
            }
        });
        focusable = new FocusableCanvas(
                canvas, workbench, () -> tr("Variations. {0}", SpokenTree.of(notebook())), this::press);
    }

    private Notebook notebook() {
        return study.notebook();
    }

    void refresh() {
        if (!cursor.equals(notebook().cursor())) {
            cursor = notebook().cursor();
            layout = new TreeLayout(notebook());
            reveal();
            focusable.changed();
        }
    }

    private void press(int key) {
        switch (key) {
            case SWT.ARROW_LEFT -> notebook().back();
            case SWT.ARROW_RIGHT -> notebook().forward();
            case SWT.ARROW_UP -> notebook().switchVariation(-1);
            case SWT.ARROW_DOWN -> notebook().switchVariation(1);
            case SWT.HOME -> notebook().toStart();
            case SWT.END -> notebook().toEnd();
            case SWT.DEL -> notebook().delete();
            default -> {}
        }
    }

    /** Scrolls no further than it takes to show the cursor with its neighbours. */
    private void reveal() {
        Rectangle room = canvas.getClientArea();
        int column = layout.current().column() * pitch;
        int row = layout.current().row() * pitch;
        // In a very low view the cursor matters more than the row above it.
        int above = Math.max(0, Math.min(pitch, across(room.width, room.height) - ruler() - pitch));
        scrollTo(
                Math.min(column - 2 * pitch, Math.max(ahead, column + 4 * pitch - along(room.width, room.height))),
                Math.min(row - above, Math.max(aside, row + 2 * pitch + ruler() - across(room.width, room.height))));
    }

    private void scrollTo(int wantedAhead, int wantedAside) {
        Rectangle room = canvas.getClientArea();
        int columns = layout.cells().stream().mapToInt(Cell::column).max().orElse(0) + 1;
        int rows = layout.cells().stream().mapToInt(Cell::row).max().orElse(0) + 1;
        ahead = Math.max(0, Math.min(wantedAhead, columns * pitch + pitch / 2 - along(room.width, room.height)));
        aside = Math.max(0, Math.min(wantedAside, rows * pitch + ruler() - across(room.width, room.height)));
        canvas.redraw();
    }

    private void grab(Event event) {
        dragStart = Optional.of(new DragStart(event.x, event.y, ahead, aside)).filter(any -> event.button == 1);
        dragged = false;
    }

    private void move(Event event) {
        dragStart.ifPresent(from -> {
            dragged |= Math.hypot(event.x - from.x(), event.y - from.y()) > DRAG_SLACK;
            if (dragged) {
                int dx = from.x() - event.x;
                int dy = from.y() - event.y;
                scrollTo(from.ahead() + along(dx, dy), from.aside() + across(dx, dy));
            }
        });
    }

    private void release(Event event) {
        dragStart = Optional.empty();
        layout.at(
                        Math.floorDiv(along(event.x, event.y) + ahead, pitch),
                        Math.floorDiv(across(event.x, event.y) + aside - ruler(), pitch))
                .filter(cell -> !dragged)
                .ifPresent(cell -> {
                    notebook().goTo(layout.routeTo(cell));
                    if (event.button == 3) {

                        PopUp.show(canvas, nodeMenu.get());
                    }
                });
    }

    private void paint(GC gc) {
        Rectangle room = canvas.getClientArea();
        Rectangle sight = new Rectangle(-pitch, -pitch, room.width + 2 * pitch, room.height + 2 * pitch);
        Cell current = layout.current();
        gc.setBackground(Palette.accentWash());
        gc.fillRoundRectangle(x(current) - pitch / 2, y(current) - pitch / 2, pitch + 1, pitch + 1, 12, 12);
        List<Cell> columns = layout.cells().stream()
                .filter(cell -> upright ? sight.contains(0, y(cell)) : sight.contains(x(cell), 0))
                .toList();
        columns.stream().sorted(Comparator.comparing(Cell::isOnLine)).forEach(cell -> join(gc, cell));
        gc.setFont(fonts.fitting(pitch * 0.3, SWT.NORMAL));
        columns.stream().filter(cell -> sight.contains(x(cell), y(cell))).forEach(cell -> node(gc, cell));
        gc.setForeground(Palette.accent());
        gc.setLineWidth(2);
        gc.drawRoundRectangle(x(current) - pitch / 2 + 1, y(current) - pitch / 2 + 1, pitch - 1, pitch - 1, 12, 12);

        gc.setBackground(canvas.getBackground());
        gc.fillRectangle(0, 0, upright ? ruler() - 1 : room.width, upright ? room.height : ruler() - 1);
        gc.setForeground(Palette.faintInk());
        columns.stream()
                .filter(cell -> cell.isOnLine() && cell.isMove())
                .forEach(cell -> Labels.drawCentred(
                        gc,
                        String.valueOf(cell.moveNumber()),
                        upright ? ruler() / 2 : x(cell),
                        upright ? y(cell) : ruler() / 2 - 1));
    }

    private void join(GC gc, Cell cell) {
        gc.setLineWidth(2);
        gc.setForeground(cell.isOnLine() ? Palette.accent() : Palette.twig());
        cell.parent()
                .ifPresent(fork -> gc.drawPolyline(new int[] {
                    x(fork), y(fork), upright ? x(cell) : x(fork), upright ? y(fork) : y(cell), x(cell), y(cell)
                }));
        if (cell.isFolded()) {
            gc.setBackground(Palette.faintInk());
            for (int dot = 0; dot < 3; dot++) {
                int gap = pitch / 2 + 4 * dot;
                gc.fillOval(x(cell) + along(gap, 0) - 1, y(cell) + across(gap, 0) - 1, 2, 2);
            }
        }
    }

    private void node(GC gc, Cell cell) {
        Node node = cell.node();
        int x = x(cell);
        int y = y(cell);
        if (cell.isMove()) {
            gc.setAlpha(layout.isOnDetour(cell) ? PALE : OPAQUE);
            stones.draw(gc, cell.mover(), x, y);
            gc.setAlpha(OPAQUE);
        } else {
            int half = node.action().isPresent() ? pitch * 7 / 16 : pitch / 7;
            gc.setBackground(node.action().isPresent() ? Palette.rule() : Palette.faintInk());
            gc.fillRoundRectangle(
                    x - half, y - Math.min(half, pitch / 4), 2 * half + 1, 2 * Math.min(half, pitch / 4) + 1, 6, 6);
        }
        gc.setForeground(inkOn(cell));
        node.action().map(SpokenTree::of).ifPresent(text -> Labels.drawCentred(gc, text, x, y));
        if (Cursor.isBadMove(node)) {
            int size = pitch * 2 / 5;
            gc.setBackground(Palette.FOUL);
            gc.fillOval(x + pitch / 7, y - pitch / 7 - size, size, size);
            gc.setForeground(Palette.ON_BLACK);
            Labels.drawCentred(gc, "?", x + pitch / 7 + size / 2, y - pitch / 7 - size / 2 - 1);
        } else if (!node.comment().isBlank()) {
            int size = pitch / 4;
            gc.setBackground(Palette.AREA);
            gc.fillRoundRectangle(x + pitch / 6, y - pitch / 6 - size, size, size, 3, 3);
        }
    }

    private static Color inkOn(Cell cell) {
        if (!cell.isMove()) {
            return Palette.ink();
        }
        return cell.mover() == Colour.BLACK ? Palette.ON_BLACK : Palette.ON_WHITE;
    }

    /** The breadth of the strip with the move numbers. */
    private int ruler() {
        return upright ? 2 * fonts.em() : fonts.lineHeight();
    }

    /** Of a place on the screen, the part that runs along the lines; and the reverse, since the axes are only exchanged. */
    private int along(int x, int y) {
        return upright ? y : x;
    }

    private int across(int x, int y) {
        return upright ? x : y;
    }

    private int x(Cell cell) {
        return along(columnAt(cell), rowAt(cell));
    }

    private int y(Cell cell) {
        return across(columnAt(cell), rowAt(cell));
    }

    private int columnAt(Cell cell) {
        return cell.column() * pitch + pitch / 2 - ahead;
    }

    private int rowAt(Cell cell) {
        return ruler() + cell.row() * pitch + pitch / 2 - aside;
    }
}
