package gomoku.ui.swt.help;

import static gomoku.api.text.Text.tr;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Shortcuts;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.DialogShell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The keys of the board, and the shortcuts of the menus as they are now, those of plug-ins among them. */
public final class KeysDialog {

    private static final int WIDTH_IN_EMS = 46;

    private KeysDialog() {}

    public static void show(Shell parent, List<Map.Entry<String, String>> present) {
        DialogShell sheet = new DialogShell(parent, tr("Keys"), WIDTH_IN_EMS);
        Table table = new Table(sheet.body(), SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        Widgets.describe(table, () -> tr("Keys"));
        Widgets.showScrollBar(table);
        GridData place = Widgets.filling();
        place.heightHint = 32 * Fonts.of(table).em();
        table.setLayoutData(place);
        TableColumn keys = new TableColumn(table, SWT.LEFT);
        TableColumn effects = new TableColumn(table, SWT.LEFT);

        List<Map.Entry<String, String>> rows = new ArrayList<>(onEveryBoard());
        rows.addAll(present);
        for (Map.Entry<String, String> key : rows) {
            TableItem row = new TableItem(table, SWT.NONE);
            row.setText(new String[] {Shortcuts.shown(key.getKey()), Labels.line(key.getValue())});
        }
        keys.setWidth(14 * Fonts.of(table).em());
        effects.setWidth((WIDTH_IN_EMS - 16) * Fonts.of(table).em());
        sheet.open(sheet.closeButton(), table);
    }

    private static List<Map.Entry<String, String>> onEveryBoard() {
        return List.of(
                Map.entry(tr("h8, Enter"), tr("Play that point")),
                Map.entry(tr("Shift+arrows"), tr("Move the cursor over the board")),
                Map.entry(tr("Space, Enter"), tr("Play at the cursor")),
                Map.entry("Tab, Shift+Tab", tr("Go to the next or the previous control")));
    }
}
