package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.arena.results.CrossTable;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** The cross-table, as tall as its rows up to a limit. */
final class StandingsTable {
    private static final int MOST_ROWS_SHOWN = 6;
    private static final int SLACK = 4;

    private final Table table;
    private final Runnable onNewHeight;
    private List<String> headings = List.of();

    StandingsTable(Composite parent, Runnable onNewHeight) {
        this.onNewHeight = onNewHeight;
        table = new Table(parent, SWT.BORDER | SWT.FULL_SELECTION);
        Widgets.describe(table, () -> tr("Standings"));
        table.setHeaderVisible(true);
        GridData place = Widgets.wide();
        place.widthHint = 0;
        table.setLayoutData(place);
        table.addListener(SWT.Resize, event -> {
            fitColumns();
            fitHeight();
        });
    }

    void show(CrossTable results) {
        table.setRedraw(false);
        if (!headings.equals(results.headings())) {
            headings = results.headings();
            table.removeAll();
            Stream.of(table.getColumns()).forEach(TableColumn::dispose);
            for (String heading : headings) {
                new TableColumn(table, table.getColumnCount() == 0 ? SWT.LEFT : SWT.CENTER).setText(heading);
            }
        }
        table.setItemCount(results.rows().size());
        for (int row = 0; row < table.getItemCount(); row++) {
            table.getItem(row).setText(results.rows().get(row).toArray(String[]::new));
        }
        fitColumns();
        table.setRedraw(true);
        fitHeight();
    }

    private void fitHeight() {
        int height = table.getHeaderHeight()
                + table.getItemHeight() * Math.min(MOST_ROWS_SHOWN, table.getItemCount())
                + SLACK;
        GridData place = (GridData) table.getLayoutData();
        if (place.heightHint != height) {
            place.heightHint = height;
            onNewHeight.run();
        }
    }

    /** Each column gets what its text needs, and an equal part of the room that is left. */
    private void fitColumns() {
        TableColumn[] columns = table.getColumns();
        Stream.of(columns).forEach(TableColumn::pack);
        int spare = table.getClientArea().width
                - Stream.of(columns).mapToInt(TableColumn::getWidth).sum()
                - SLACK;
        for (TableColumn column : columns) {
            column.setWidth(column.getWidth() + Math.max(0, spare / columns.length));
        }
    }
}
