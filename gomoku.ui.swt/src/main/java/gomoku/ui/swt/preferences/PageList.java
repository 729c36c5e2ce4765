package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The pages' names, down the side of the dialog. It is a native table for keys and screen readers, in our colours. */
final class PageList {
    private static final int CORNER = 10;

    private final Table table;
    private final int em;

    PageList(Composite parent, List<String> titles, int selected, IntConsumer onSelect) {
        em = Fonts.of(parent).em();
        Composite side = new Composite(parent, SWT.NONE);
        side.setBackground(Palette.wash());
        side.setLayout(Widgets.grid(1, em, 0));
        GridData place = new GridData(SWT.FILL, SWT.FILL, false, true);
        place.widthHint = 16 * em;
        side.setLayoutData(place);
        table = new Table(side, SWT.SINGLE | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.V_SCROLL);
        table.setLayoutData(Widgets.filling());
        table.setBackground(Palette.wash());
        Widgets.describe(table, () -> tr("Pages"));
        TableColumn column = new TableColumn(table, SWT.NONE);
        table.addListener(SWT.Resize, event -> column.setWidth(table.getClientArea().width));
        table.addListener(SWT.MeasureItem, event -> event.height = 5 * em / 2);
        table.addListener(SWT.EraseItem, event -> event.detail &= ~(SWT.SELECTED | SWT.FOCUSED | SWT.FOREGROUND));
        table.addListener(SWT.PaintItem, this::paint);
        table.addListener(SWT.FocusIn, event -> table.redraw());
        table.addListener(SWT.FocusOut, event -> table.redraw());
        titles.forEach(title -> new TableItem(table, SWT.NONE).setText(Labels.line(title)));
        table.setSelection(selected);
        table.addListener(SWT.Selection, event -> onSelect.accept(table.indexOf((TableItem) event.item)));
    }

    Control control() {
        return table;
    }

    private void paint(Event event) {
        TableItem item = (TableItem) event.item;
        int width = table.getClientArea().width;
        boolean isSelected = table.isSelected(table.indexOf(item));
        boolean hasFocus = isSelected && table.isFocusControl();
        event.gc.setAntialias(SWT.ON);
        event.gc.setBackground(Palette.wash());
        event.gc.fillRectangle(0, event.y, width, event.height);
        if (isSelected) {
            event.gc.setBackground(hasFocus ? Palette.accent() : Palette.rule());
            event.gc.fillRoundRectangle(0, event.y + 1, width, event.height - 2, CORNER, CORNER);
        }
        event.gc.setForeground(hasFocus ? Palette.onAccent() : Palette.ink());
        Labels.draw(event.gc, item.getText(), em, event.y + event.height / 2, width - 3 * em / 2);
    }
}
