package gomoku.ui.swt.kit.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** A list of games to choose one from. Only the rows in sight are made, since a collection can hold thousands. */
public final class GameChooser {
    private GameChooser() {}

    /**
     * Shows the list, and hands over the game that is chosen.
     *
     * @param tag the short first column, such as a number or a date, by the game's index
     */
    public static <T> void show(
            Shell parent,
            String title,
            List<T> games,
            IntFunction<String> tag,
            Function<T, String> words,
            Consumer<T> then) {
        DialogShell sheet = new DialogShell(parent, title, 54);
        Table table = new Table(sheet.body(), SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION | SWT.VIRTUAL);
        Fonts fonts = Fonts.of(table);
        GridData place = Widgets.filling();
        place.heightHint = 22 * fonts.em();
        table.setLayoutData(place);
        Widgets.describe(table, () -> title);
        int tagWidth = fonts.widthOf(tag.apply(games.size() - 1)) + 2 * fonts.em();
        new TableColumn(table, SWT.LEFT).setWidth(tagWidth);
        new TableColumn(table, SWT.LEFT).setWidth(52 * fonts.em() - tagWidth);
        table.addListener(
                SWT.SetData,
                row -> ((TableItem) row.item)
                        .setText(new String[] {tag.apply(row.index), Labels.line(words.apply(games.get(row.index)))}));
        table.setItemCount(games.size());
        table.select(0);

        Runnable open = () -> {
            int index = table.getSelectionIndex();
            if (index >= 0) {
                sheet.close();
                then.accept(games.get(index));
            }
        };
        // Later, because the table is still busy with the click or key that would dispose of it.
        table.addListener(
                SWT.DefaultSelection,
                event -> table.getDisplay().asyncExec(() -> {
                    if (!table.isDisposed()) {
                        open.run();
                    }
                }));
        sheet.cancelButton();
        sheet.open(sheet.button(tr("Open"), open), table);
    }
}
