package gomoku.ui.swt.kit.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.support.Threads;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/**
 * A list of games to choose one from. A collection can hold a million, and a table of so many takes seconds to fill
 * or clear, so a long list shows its first games and has a field that finds the others by their number or their words.
 */
public final class GameChooser {
    private static final int LONGEST_PLAIN_LIST = 20;
    private static final int MOST_ROWS = 1000;
    private static final int WIDTH = 64;

    private final Table table;
    private final int count;
    private final IntFunction<String> tag;
    private final IntFunction<String> words;

    /** The index of the game in each row. */
    private int[] rows = new int[0];

    /** The search that is wanted. Any other stops. */
    private final AtomicInteger search = new AtomicInteger();

    private GameChooser(
            DialogShell sheet, String title, int count, IntFunction<String> tag, IntFunction<String> words) {
        this.count = count;
        this.tag = tag;
        this.words = words;
        table = new Table(sheet.body(), SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION | SWT.VIRTUAL);
        Fonts fonts = Fonts.of(table);
        GridData place = Widgets.filling();
        place.heightHint = 22 * fonts.em();
        table.setLayoutData(place);
        Widgets.describe(table, () -> title);
        int tagWidth = fonts.widthOf(tag.apply(count - 1)) + 2 * fonts.em();
        new TableColumn(table, SWT.LEFT).setWidth(tagWidth);
        new TableColumn(table, SWT.LEFT).setWidth((WIDTH - 2) * fonts.em() - tagWidth);
        table.addListener(SWT.SetData, row -> {
            // GTK also asks for rows that it is in the middle of removing.
            if (row.index >= 0 && row.index < rows.length) {
                fill((TableItem) row.item, rows[row.index]);
            }
        });
        table.addListener(SWT.Dispose, event -> search.incrementAndGet());
        find("");
    }

    /**
     * Shows the list, and hands over the game that is chosen.
     *
     * @param tag the short first column, such as a number or a date, by the game's index
     * @param words the second column; a search calls it on another thread
     */
    public static <T> void show(
            Shell parent,
            String title,
            List<T> games,
            IntFunction<String> tag,
            Function<T, String> words,
            Consumer<T> then) {
        DialogShell sheet = new DialogShell(parent, title, WIDTH);
        GameChooser chooser = new GameChooser(sheet, title, games.size(), tag, index -> words.apply(games.get(index)));
        Table table = chooser.table;
        Runnable open = () -> {
            int row = table.getSelectionIndex();
            if (row >= 0) {
                sheet.close();
                then.accept(games.get(chooser.rows[row]));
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
        sheet.open(
                sheet.button(tr("Open"), open), games.size() > LONGEST_PLAIN_LIST ? chooser.addSearchField() : table);
    }

    private Text addSearchField() {
        Text field = new Text(table.getParent(), SWT.BORDER | SWT.SEARCH);
        field.moveAbove(table);
        field.setLayoutData(Widgets.wide());
        Label hint = new Label(table.getParent(), SWT.WRAP);
        hint.moveAbove(field);
        hint.setLayoutData(Widgets.wide());
        hint.setText(
                count > MOST_ROWS
                        ? tr(
                                "Up to {0} games are listed. Find any game by its number, player, event or date:",
                                MOST_ROWS)
                        : tr("Find a game by its number, player, event or date:"));
        Widgets.describe(field, hint::getText);
        field.addListener(SWT.Modify, event -> find(field.getText().strip()));
        field.addListener(SWT.KeyDown, key -> {
            if (key.keyCode == SWT.ARROW_DOWN) {
                table.setFocus();
            }
        });
        return field;
    }

    private void fill(TableItem row, int game) {
        row.setText(new String[] {tag.apply(game), Labels.line(words.apply(game))});
    }

    /** The game with that number comes first, and at once. Those with all the words follow as they are found. */
    private void find(String query) {
        int wanted = search.incrementAndGet();
        int[] numbered = IntStream.range(0, count)
                .filter(game -> query.isEmpty() || tag.apply(game).equals(query))
                .limit(MOST_ROWS)
                .toArray();
        table.removeAll();
        rows = new int[0];
        append(numbered);
        if (!query.isEmpty()) {
            Display display = table.getDisplay();
            Threads.start("gomoku-game-search", () -> search(query, wanted, display));
        }
    }

    private void search(String query, int wanted, Display display) {
        List<String> terms = List.of(query.toLowerCase(Locale.ROOT).split("\\s+"));
        try {
            IntStream.range(0, count)
                    .takeWhile(game -> search.get() == wanted)
                    .filter(game -> !tag.apply(game).equals(query))
                    .filter(game -> terms.stream()
                            .allMatch((tag.apply(game) + " " + words.apply(game)).toLowerCase(Locale.ROOT)::contains))
                    .limit(MOST_ROWS)
                    .forEach(game ->
                            display.asyncExec(() -> append(search.get() == wanted ? new int[] {game} : new int[0])));
        } catch (SWTException windowClosed) {
            // Nobody is waiting for the rest.
        }
    }

    private void append(int[] games) {
        if (games.length > 0) {
            rows = IntStream.concat(IntStream.of(rows), IntStream.of(games)).toArray();
            table.setItemCount(rows.length);
            if (table.getSelectionIndex() < 0) {
                table.setSelection(0);
            }
        }
    }
}
