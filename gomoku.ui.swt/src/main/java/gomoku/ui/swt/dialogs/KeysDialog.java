package gomoku.ui.swt.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Shortcuts;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Mode;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The keys of the board, and the shortcuts of the menus as they are now, those of plug-ins among them. */
public final class KeysDialog {
    private record Key(String keys, String effect) {}

    private static final int WIDTH_IN_EMS = 46;

    private KeysDialog() {}

    public static void show(Shell parent, Mode mode, List<MenuEntry> commands) {
        Sheet sheet = new Sheet(parent, tr("Keys"), WIDTH_IN_EMS);
        Table table = new Table(sheet.body(), SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        Widgets.describe(table, () -> tr("Keys"));
        Widgets.showScrollBar(table);
        GridData place = Widgets.filling();
        place.heightHint = 32 * Fonts.of(table).em();
        table.setLayoutData(place);
        TableColumn keys = new TableColumn(table, SWT.LEFT);
        TableColumn effects = new TableColumn(table, SWT.LEFT);

        List<Key> rows = new ArrayList<>(onEveryBoard());
        rows.addAll(mode == Mode.PLAY ? inPlay() : inStudy());
        commands.forEach(command -> rows.add(new Key(command.shortcut(), command.label())));
        for (Key key : rows) {
            TableItem row = new TableItem(table, SWT.NONE);
            row.setText(new String[] {Shortcuts.shown(key.keys()), Lettering.line(key.effect())});
        }
        keys.setWidth(14 * Fonts.of(table).em());
        effects.setWidth((WIDTH_IN_EMS - 16) * Fonts.of(table).em());
        sheet.open(sheet.closeButton(), table);
    }

    private static List<Key> onEveryBoard() {
        return List.of(
                new Key(tr("h8, Enter"), tr("Play that point")),
                new Key(tr("Shift+arrows"), tr("Move the cursor over the board")),
                new Key(tr("Space, Enter"), tr("Play at the cursor")),
                new Key("Tab, Shift+Tab", tr("Go to the next or the previous control")));
    }

    private static List<Key> inPlay() {
        return List.of(
                new Key("Ctrl+1, Ctrl+2, …", tr("Press the buttons under the players' names")),
                new Key(tr("Arrows"), tr("Look back through the moves")),
                new Key("Home, End", tr("Show the start, or return to the game")));
    }

    private static List<Key> inStudy() {
        return List.of(
                new Key("Shift+Enter", tr("Play the other side's stone")),
                new Key("Shift+F10", tr("Mark or label the point at the cursor")),
                new Key("←, →", tr("Step along a line")),
                new Key("↑, ↓", tr("Change to another variation")),
                new Key("Home, End", tr("Go to the ends of the line")),
                new Key("Esc", tr("Return to the main line")));
    }
}
