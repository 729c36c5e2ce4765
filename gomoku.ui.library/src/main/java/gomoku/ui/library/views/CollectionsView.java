package gomoku.ui.library.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.library.GameFilter.Field;
import gomoku.api.text.Text;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.commands.CollectionCommands;
import gomoku.ui.library.model.Filters;
import gomoku.ui.library.model.GameBrowser;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.library.model.Wording;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Tables;
import gomoku.ui.swt.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The collections. Choosing one lists only its games. */
public final class CollectionsView extends BasicView {
    private final GameBrowser browser;
    private final Filters filters;
    private final CollectionCommands commands;

    public CollectionsView(GameBrowser browser, Filters filters, CollectionCommands commands) {
        super(LibraryIds.COLLECTIONS, Text.of("Collections"), Place.TAB, 630, LibraryIds.PERSPECTIVE);
        this.browser = browser;
        this.filters = filters;
        this.commands = commands;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(3, 0, 6));
        Table table = Tables.of(parent, SWT.SINGLE, tr("Collections"), List.of(tr("Collection"), tr("Games")), 11, 5);
        ((GridData) table.getLayoutData()).horizontalSpan = 3;
        table.addListener(SWT.Selection, event -> {
            if (event.item != null) {
                filters.set(Field.COLLECTION, (String) event.item.getData());
            }
        });
        List<Button> buttons = List.of(
                button(parent, tr("Rename…"), commands::rename),
                button(parent, tr("Export…"), commands::export),
                button(parent, tr("Remove…"), commands::remove));
        List<Map.Entry<String, Integer>> shown = new ArrayList<>();
        addRow(table, "", tr("All collections"), "");
        return () -> {
            browser.update();
            List<Map.Entry<String, Integer>> now =
                    List.copyOf(browser.collections().entrySet());
            if (!now.equals(shown)) {
                shown.clear();
                shown.addAll(now);
                table.setItemCount(1);
                now.forEach(each -> addRow(table, each.getKey(), each.getKey(), Wording.number(each.getValue())));
            }
            int row = now.stream().map(Map.Entry::getKey).toList().indexOf(filters.text(Field.COLLECTION)) + 1;
            if (row != table.getSelectionIndex()) {
                table.setSelection(row);
            }
            // A disabled button would keep the keyboard, and swallow every key.
            if (row == 0 && buttons.stream().anyMatch(Button::isFocusControl)) {
                table.setFocus();
            }
            buttons.forEach(button -> button.setEnabled(row > 0));
        };
    }

    private static void addRow(Table table, String collection, String name, String games) {
        TableItem row = new TableItem(table, SWT.NONE);
        row.setText(new String[] {Labels.line(name), games});
        row.setData(collection);
    }

    private Button button(Composite parent, String label, Consumer<String> command) {
        Button button = Widgets.button(parent, label, () -> command.accept(filters.text(Field.COLLECTION)));
        button.setLayoutData(Widgets.wide());
        return button;
    }
}
