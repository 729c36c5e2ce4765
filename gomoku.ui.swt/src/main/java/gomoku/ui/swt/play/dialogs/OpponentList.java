package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Tables;
import gomoku.ui.swt.kit.dialogs.Form;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The AIs to choose from, each with its strength and a line about it. The levels come first. */
final class OpponentList {
    private static final int PIPS = 8;
    private static final int STRENGTH_COLUMN = 1;

    private final Table table;
    private List<Catalog.Entry> entries = List.of();
    private List<List<String>> rows = List.of();
    private int rowsInSight;

    OpponentList(Composite parent, Runnable onChange) {
        table = Tables.of(
                parent,
                SWT.SINGLE,
                tr("Opponent"),
                List.of(tr("Opponent"), tr("Strength"), tr("How it plays")),
                13,
                10,
                32);
        table.setLayoutData(Form.row());
        ((GridData) table.getLayoutData()).widthHint = 0;
        table.addListener(SWT.Selection, event -> onChange.run());
        table.addListener(SWT.PaintItem, this::paintPips);
    }

    /** Lists them, with a star for the one that is suggested, and selects the wanted one or else the first. */
    void offer(List<Catalog.Entry> opponents, String wanted, Optional<String> suggested) {
        entries = opponents;
        List<List<String>> next = opponents.stream()
                .map(ai -> List.of(
                        ai.name() + (suggested.equals(Optional.of(ai.id())) ? " ★" : ""),
                        ai.rating().isPresent() ? String.valueOf(ai.rating().getAsInt()) : "–",
                        ai.summary()))
                .toList();
        if (!next.equals(rows)) {
            rows = next;
            table.setItemCount(rows.size());
            for (int row = 0; row < rows.size(); row++) {
                table.getItem(row)
                        .setText(rows.get(row).stream().map(Labels::line).toArray(String[]::new));
            }
            table.redraw();
        }
        int row = Math.max(0, opponents.stream().map(Catalog.Entry::id).toList().indexOf(wanted));
        if (row != table.getSelectionIndex()) {
            table.setSelection(row);
        }
    }

    void setRowsInSight(int count) {
        ((GridData) table.getLayoutData()).heightHint = count * table.getItemHeight() + table.getHeaderHeight();
        rowsInSight = count;
    }

    /** Shows the list from its top, if the chosen row is then in sight. */
    void scrollToChoice() {
        table.setTopIndex(Math.max(0, table.getSelectionIndex() - rowsInSight + 1));
    }

    /** Empty while no AI plays under the conditions. */
    Optional<Catalog.Entry> value() {
        return Optional.of(table.getSelectionIndex())
                .filter(row -> row >= 0 && row < entries.size())
                .map(entries::get);
    }

    Table control() {
        return table;
    }

    private void paintPips(Event cell) {
        int row = table.indexOf((TableItem) cell.item);
        if (cell.index != STRENGTH_COLUMN || row < 0 || row >= entries.size()) {
            return;
        }
        int em = Fonts.of(table).em();
        int pip = em / 2;
        int filled = (int) Math.ceil(entries.get(row).strength() * PIPS / 100.0);
        Color ink = table.isSelected(row) ? cell.gc.getForeground() : Palette.accent();
        cell.gc.setAntialias(SWT.ON);
        cell.gc.setBackground(ink);
        for (int i = 0; i < PIPS; i++) {
            cell.gc.setAlpha(i < filled ? 255 : 50);
            cell.gc.fillOval(cell.x + 7 * em / 2 + i * (pip + 3), cell.y + (cell.height - pip) / 2, pip, pip);
        }
        cell.gc.setAlpha(255);
    }
}
