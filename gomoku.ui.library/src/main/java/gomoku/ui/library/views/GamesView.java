package gomoku.ui.library.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.GameLibrary.Order;
import gomoku.api.library.LibraryGame;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.commands.ImportDialog;
import gomoku.ui.library.model.Filters;
import gomoku.ui.library.model.GameBrowser;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.library.model.Wording;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.PopUp;
import gomoku.ui.swt.kit.Tables;
import gomoku.ui.swt.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The table of games. It grows as it is scrolled, since a native table of a million rows takes seconds to make. */
public final class GamesView extends BasicView {
    private static final List<Order> COLUMNS = List.of(
            Order.BLACK,
            Order.WHITE,
            Order.RESULT,
            Order.DATE,
            Order.EVENT,
            Order.OPENING,
            Order.RULE,
            Order.MOVES,
            Order.ADDED);
    private static final int[] EMS = {10, 10, 5, 7, 10, 11, 8, 5, 5};
    private static final int ROWS_AHEAD = 60;
    private static final int LONGEST_IN_MENU = 50;

    private final GameBrowser browser;
    private final Filters filters;
    private final Catalog catalog;
    private final ImportDialog importing;

    public GamesView(GameBrowser browser, Filters filters, Catalog catalog, ImportDialog importing) {
        // Asking for a window makes it a large view, which gets more room where the perspective docks it.
        super(LibraryIds.GAMES, Text.of("Games"), Place.WINDOW, 100, LibraryIds.PERSPECTIVE);
        this.browser = browser;
        this.filters = filters;
        this.catalog = catalog;
        this.importing = importing;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        Composite body = (Composite) Widgets.scroller(parent, SWT.V_SCROLL).getContent();
        body.setLayout(Widgets.grid(2, 0, 4));
        Label summary = Widgets.paragraph(body, Fonts.of(body).plain(), Palette.ink());
        // Links are as tall as the summary, so the table stays where it is when they come and go.
        Link links = new Link(body, SWT.NONE);
        links.setBackground(body.getBackground());
        links.setLinkForeground(Palette.accent());
        links.addListener(
                SWT.Selection,
                event -> replies().stream()
                        .filter(reply -> reply.label().equals(event.text))
                        .forEach(reply -> workbench
                                .uiThread()
                                .execute(reply.precededBy(workbench::focusBoard).action())));
        Table table = createTable(body, workbench);
        List<LibraryGame> shown = new ArrayList<>();
        return () -> {
            browser.update();
            summary.setForeground(browser.problem().isEmpty() ? Palette.ink() : Palette.alarm());
            String anchors = replies().stream()
                    .map(reply -> "<a>" + reply.label() + "</a>")
                    .collect(Collectors.joining("    "));
            if (Widgets.setText(summary, summary()) || !anchors.equals(links.getText())) {
                links.setText(anchors);
                body.layout(true, true);
            }
            fill(table, shown);
        };
    }

    private Table createTable(Composite body, Workbench workbench) {
        Table table = Tables.of(
                body,
                SWT.SINGLE,
                tr("Games"),
                COLUMNS.stream().map(Wording::heading).toList(),
                EMS);
        ((GridData) table.getLayoutData()).horizontalSpan = 2;
        Widgets.showScrollBar(table);
        for (int column = 0; column < COLUMNS.size(); column++) {
            Order order = COLUMNS.get(column);
            table.getColumn(column).addListener(SWT.Selection, event -> browser.sortBy(order));
        }
        table.addListener(SWT.Selection, event -> browser.choose(table.getSelectionIndex()));
        table.addListener(SWT.DefaultSelection, event -> workbench.focusBoard());
        table.addListener(SWT.MenuDetect, event -> workbench.uiThread().execute(() -> offerFilters(table)));
        table.getVerticalBar().addListener(SWT.Selection, event -> {
            if (table.getTopIndex() + ROWS_AHEAD > table.getItemCount()) {
                browser.extend();
            }
        });
        table.addListener(SWT.KeyDown, key -> {
            if (key.keyCode == SWT.ARROW_LEFT || key.keyCode == SWT.ARROW_RIGHT) {
                key.doit = false;
                workbench.selection().navigate(key.keyCode == SWT.ARROW_LEFT ? Navigation.BACK : Navigation.FORWARD);
            }
        });
        return table;
    }

    /** The ways from the chosen game to others like it. */
    private void offerFilters(Table table) {
        int row = table.isDisposed() ? -1 : table.getSelectionIndex();
        if (row < 0 || row >= browser.rows().size()) {
            return;
        }
        LibraryGame game = browser.rows().get(row);
        Rectangle place = table.getItem(row).getBounds();
        PopUp.show(
                table,
                place.width / 2,
                place.y + place.height,
                Stream.of(
                                Map.entry(Field.PLAYER, game.name(Colour.BLACK)),
                                Map.entry(Field.PLAYER, game.name(Colour.WHITE)),
                                Map.entry(Field.EVENT, game.event()),
                                Map.entry(Field.OPENING, game.opening()))
                        .filter(fact -> !fact.getValue().isEmpty())
                        .map(fact -> MenuEntry.command(
                                tr("Games of {0}", Labels.start(fact.getValue(), LONGEST_IN_MENU)),
                                () -> filters.set(fact.getKey(), fact.getValue())))
                        .toList());
    }

    private String summary() {
        if (!browser.problem().isEmpty()) {
            return Labels.problem(browser.problem());
        }
        if (isLibraryEmpty()) {
            return tr("The library is empty. Import games, or finish one of your own.");
        }
        return Wording.joined(
                browser.isSearching() && browser.filter().shape().isPresent()
                        ? tr("Searching…")
                        : Wording.games(browser.ids().size()),
                Wording.summary(browser.filter(), catalog));
    }

    private boolean isLibraryEmpty() {
        return browser.ids().isEmpty()
                && !browser.isSearching()
                && browser.filter().equals(GameFilter.ALL);
    }

    private List<Reply> replies() {
        List<Reply> replies = new ArrayList<>();
        if (isLibraryEmpty() && browser.problem().isEmpty()) {
            replies.add(new Reply(tr("Import games…"), importing::chooseFiles));
            replies.add(new Reply(tr("Import a folder…"), importing::chooseFolder));
        }
        if (browser.filter().position().isPresent()) {
            replies.add(new Reply(tr("Any position"), browser::listAnyPosition));
        }
        if (!filters.isEmpty()) {
            replies.add(new Reply(tr("Clear the filters"), filters::clear));
        }
        return replies;
    }

    /** Rows that are there already are left alone, so that a longer list keeps its place. */
    private void fill(Table table, List<LibraryGame> shown) {
        List<LibraryGame> rows = browser.rows();
        if (rows.size() < shown.size() || !rows.subList(0, shown.size()).equals(shown)) {
            table.removeAll();
            shown.clear();
        }
        for (LibraryGame game : rows.subList(shown.size(), rows.size())) {
            new TableItem(table, SWT.NONE)
                    .setText(COLUMNS.stream()
                            .map(column -> Labels.line(cell(game, column)))
                            .toArray(String[]::new));
            shown.add(game);
        }
        table.setSortColumn(table.getColumn(COLUMNS.indexOf(browser.order())));
        table.setSortDirection(browser.isDescending() ? SWT.DOWN : SWT.UP);
        int chosen = browser.chosenRow();
        if (chosen != table.getSelectionIndex()) {
            table.setSelection(IntStream.of(chosen).filter(row -> row >= 0).toArray());
        }
    }

    private String cell(LibraryGame game, Order column) {
        return switch (column) {
            case ADDED -> String.valueOf(game.id());
            case BLACK -> game.name(Colour.BLACK);
            case WHITE -> game.name(Colour.WHITE);
            case RESULT -> game.score();
            case DATE -> game.date();
            case EVENT -> game.event();
            case RULE -> Wording.rule(catalog, game.ruleId());
            case OPENING -> game.opening();
            case MOVES -> String.valueOf(game.moveCount());
        };
    }
}
