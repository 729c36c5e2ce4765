package gomoku.ui.swt.kit;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** Makes tables with headings. */
public final class Tables {
    private Tables() {}

    /** A table whose columns are at least so many ems wide, and share any further room in the same proportions. */
    public static Table of(Composite parent, int style, String name, List<String> headings, int... ems) {
        Table table = Page.stretched(new Table(parent, SWT.BORDER | SWT.FULL_SELECTION | style));
        Widgets.describe(table, () -> name);
        table.setHeaderVisible(true);
        headings.forEach(heading -> new TableColumn(table, SWT.LEFT).setText(heading));
        int total = IntStream.of(ems).sum();
        table.addListener(SWT.Resize, event -> {
            int width = Math.max(total * Fonts.of(table).em(), table.getClientArea().width - Widgets.SCROLL_BAR);
            for (int column = 0; column < ems.length; column++) {
                table.getColumn(column).setWidth(width * ems[column] / total);
            }
        });
        return table;
    }
}
