package gomoku.ui.library.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.Navigation;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** The Explorer's rows. Up and Down choose one, Enter or Right acts on it, Space lists its games and Left steps back. */
final class ExplorerList {
    private static final int CORNER = 8;

    private final Canvas canvas;
    private final Workbench workbench;
    private final Fonts fonts;
    private final int rowHeight;
    private List<ExplorerRow> rows = List.of();
    private int current;
    private int hovered = -1;

    ExplorerList(Composite parent, Workbench workbench) {
        this.workbench = workbench;
        fonts = Fonts.of(parent);
        rowHeight = fonts.em() * 15 / 8;
        canvas = Page.stretched(new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL));
        canvas.setBackground(parent.getBackground());
        Widgets.describe(canvas, () -> row(current).map(ExplorerRow::inWords).orElse(tr("Explorer")));
        Widgets.explain(canvas, () -> tr("Enter plays the move, and Space lists its games."));
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> fitScrollBar());
        canvas.getVerticalBar().addListener(SWT.Selection, event -> {
            hover(-1);
            canvas.redraw();
        });
        canvas.addListener(SWT.MouseUp, this::click);
        canvas.addListener(SWT.MouseMove, event -> hover(rowAt(event.y)));
        canvas.addListener(SWT.MouseExit, event -> hover(-1));
        canvas.addListener(SWT.KeyDown, this::press);
        canvas.addListener(SWT.Traverse, Widgets::traverseOnlyByTab);
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
    }

    Canvas control() {
        return canvas;
    }

    void show(List<ExplorerRow> next) {
        List<String> before = rows.stream().map(ExplorerRow::inWords).toList();
        List<String> after = next.stream().map(ExplorerRow::inWords).toList();
        rows = next;
        if (!after.equals(before)) {
            fitScrollBar();
            // A list that is only unfolded keeps its place.
            boolean goesOn = !before.isEmpty()
                    && after.size() > before.size()
                    && after.get(0).equals(before.get(0));
            if (!goesOn) {
                canvas.getVerticalBar().setSelection(0);
                moveTo(0);
            }
            canvas.redraw();
            // The tool tip was that of another row.
            hover(-1);
        }
    }

    private Optional<ExplorerRow> row(int index) {
        return index >= 0 && index < rows.size() ? Optional.of(rows.get(index)) : Optional.empty();
    }

    private int rowAt(int y) {
        return Math.floorDiv(y + scrolled(), rowHeight);
    }

    private void hover(int index) {
        if (index != hovered) {
            hovered = index;
            canvas.setToolTipText(
                    row(index).map(row -> Labels.passage(row.inWords())).orElse(null));
            canvas.redraw();
        }
    }

    private void click(Event event) {
        if (event.button == 1) {
            row(rowAt(event.y))
                    .map(row -> ExplorerRow.isOnTheNumber(event.x, fonts.em()) ? row.listing() : row.action())
                    .ifPresent(workbench.uiThread()::execute);
            workbench.focusBoard();
        }
    }

    private void press(Event key) {
        key.doit = key.keyCode < SWT.ARROW_UP || key.keyCode > SWT.END;
        switch (key.keyCode) {
            case SWT.ARROW_UP -> moveTo(current - 1);
            case SWT.ARROW_DOWN -> moveTo(current + 1);
            case SWT.HOME -> moveTo(0);
            case SWT.END -> moveTo(rows.size());
            case SWT.CR, SWT.KEYPAD_CR, SWT.ARROW_RIGHT ->
                row(current).map(ExplorerRow::action).ifPresent(workbench.uiThread()::execute);
            case SWT.SPACE -> row(current).map(ExplorerRow::listing).ifPresent(workbench.uiThread()::execute);
            case SWT.ARROW_LEFT -> workbench.selection().navigate(Navigation.BACK);
            case SWT.ESC -> workbench.focusBoard();
            default -> {}
        }
    }

    private void moveTo(int index) {
        current = Math.max(0, Math.min(index, rows.size() - 1));
        int lowest = (current + 1) * rowHeight - canvas.getClientArea().height;
        canvas.getVerticalBar().setSelection(Math.min(current * rowHeight, Math.max(scrolled(), lowest)));
        canvas.redraw();
        if (canvas.isFocusControl()) {
            canvas.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        }
    }

    private void fitScrollBar() {
        int room = Math.max(1, canvas.getClientArea().height);
        int all = Math.max(room, rows.size() * rowHeight);
        canvas.getVerticalBar().setValues(Math.min(scrolled(), all - room), 0, all, room, rowHeight, room);
    }

    private int scrolled() {
        return canvas.getVerticalBar().getSelection();
    }

    private void paint(GC gc) {
        gc.setAntialias(SWT.ON);
        Rectangle area = canvas.getClientArea();
        for (int index = rowAt(0); index < rows.size() && index <= rowAt(area.height); index++) {
            Rectangle room = new Rectangle(0, index * rowHeight - scrolled(), area.width, rowHeight);
            boolean isCurrent = index == current && canvas.isFocusControl();
            if (isCurrent || index == hovered) {
                gc.setBackground(isCurrent ? Palette.accentWash() : Palette.wash());
                gc.fillRoundRectangle(0, room.y, room.width, rowHeight, CORNER, CORNER);
            }
            if (index > 0 && rows.get(index - 1).hasBar() != rows.get(index).hasBar()) {
                gc.setForeground(Palette.rule());
                gc.drawLine(0, room.y, room.width, room.y);
            }
            rows.get(index).paint(gc, room, fonts);
        }
    }
}
