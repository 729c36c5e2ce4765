package gomoku.ui.library.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.board.Move;
import gomoku.api.board.Position;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.LibraryGame;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.model.Explorer;
import gomoku.ui.library.model.Explorer.Findings;
import gomoku.ui.library.model.Filters;
import gomoku.ui.library.model.GameBrowser;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.library.model.Wording;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;

/** What was played in the position on the board, and what the engine's book says. It asks the library only while it is in sight. */
public final class ExplorerView extends BasicView {
    private static final double HEADINGS_IN_EMS = 1.2;
    /** The others are folded away, so that the games below them are within reach. */
    private static final int USUAL_MOVES = 10;

    /** Room for the thirteen openings after a second move. */
    private static final int USUAL_BOOK_MOVES = 12;

    private final Explorer explorer;
    private final GameBrowser browser;
    private final Filters filters;
    private final Catalog catalog;
    private final Consumer<Workbench> showFilters;
    private Optional<Position> unfolded = Optional.empty();

    public ExplorerView(
            Explorer explorer, GameBrowser browser, Filters filters, Catalog catalog, Consumer<Workbench> showFilters) {
        super(LibraryIds.EXPLORER, Text.of("Explorer"), Place.TAB, 600, LibraryIds.PERSPECTIVE, Perspective.STUDY);
        this.explorer = explorer;
        this.browser = browser;
        this.filters = filters;
        this.catalog = catalog;
        this.showFilters = showFilters;
    }

    /** Whether its help would be unfair to an opponent on the network. */
    public static boolean isBarred(Workbench workbench) {
        return workbench
                .game()
                .filter(game -> game instanceof NetworkGame network && network.barsAdvice())
                .isPresent();
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        GridLayout grid = Widgets.grid(2, 0, 4);
        grid.marginTop = 4;
        parent.setLayout(grid);
        Label caption = Widgets.paragraph(parent, Fonts.of(parent).plain(), Palette.faintInk());
        Canvas headings = Widgets.sizedDrawing(
                parent, HEADINGS_IN_EMS, (gc, room) -> ExplorerRow.paintHeadings(gc, room, Fonts.of(parent)));
        ((GridData) headings.getLayoutData()).horizontalSpan = 2;
        ExplorerList list = new ExplorerList(parent, workbench);
        ((GridData) list.control().getLayoutData()).horizontalSpan = 2;
        Control button = Widgets.button(parent, tr("Filters…"), () -> showFilters.accept(workbench));
        button.setLayoutData(new GridData(SWT.END, SWT.CENTER, false, false));
        button.moveAbove(headings);
        parent.setTabList(new Control[] {list.control(), button});
        refreshWhenRaisedOrCovered(list.control(), workbench);
        return () -> {
            boolean looks = list.control().isVisible() && !isBarred(workbench);
            boolean hadAnswer = explorer.answer().isPresent();
            explorer.follow(workbench.selection().scene().filter(scene -> looks));
            if (hadAnswer && !looks) {
                // Its numbers are still on the board.
                workbench.refresh();
            }
            // The Library has the filters in sight.
            boolean moved = Widgets.setShown(button, workbench.perspective().equals(Perspective.STUDY));
            List<ExplorerRow> rows = explorer.answer()
                    .filter(Ruling::isAccepted)
                    .map(found -> rows(found.value(), workbench))
                    .orElse(List.of());
            moved |= Widgets.setShown(
                    headings, rows.stream().anyMatch(row -> row.counts().isPresent()));
            if (Widgets.setText(caption, caption(workbench)) || moved) {
                parent.layout();
            }
            list.show(rows);
        };
    }

    private void refreshWhenRaisedOrCovered(Control control, Workbench workbench) {
        Display display = control.getDisplay();
        AtomicBoolean wasVisible = new AtomicBoolean();
        // A control is not told when a container of it is shown or hidden.
        Listener check = event -> workbench.uiThread().execute(() -> {
            if (!control.isDisposed() && wasVisible.getAndSet(control.isVisible()) != control.isVisible()) {
                workbench.refresh();
            }
        });
        display.addFilter(SWT.Show, check);
        display.addFilter(SWT.Hide, check);
        control.addListener(SWT.Paint, check);
        control.addListener(SWT.Dispose, event -> {
            display.removeFilter(SWT.Show, check);
            display.removeFilter(SWT.Hide, check);
            explorer.follow(Optional.empty());
            // Later, since the whole window may be closing.
            workbench.uiThread().execute(workbench::refresh);
        });
    }

    private String caption(Workbench workbench) {
        if (isBarred(workbench)) {
            return tr("The Explorer is off during a network game.");
        }
        Optional<Ruling<Findings>> answer = explorer.answer();
        if (answer.isEmpty() || answer.get().isRefused()) {
            return answer.map(refused -> Labels.problem(refused.refusal())).orElse("");
        }
        if (filters.shape().isPresent() && browser.isSearching()) {
            return tr("Searching…");
        }
        Findings found = answer.get().value();
        return Wording.joined(
                found.latest().isEmpty()
                        ? tr("No game reaches this position")
                        : Wording.games(found.exploration().total().games()),
                Wording.rule(catalog, found.ruleId()),
                found.opening(),
                Wording.summary(filters.value().with(Field.RULE, ""), catalog));
    }

    private List<ExplorerRow> rows(Findings found, Workbench workbench) {
        List<ExplorerRow> rows = new ArrayList<>();
        Position here = found.position();
        found.exploration()
                .moves()
                .forEach((move, counts) -> rows.add(ExplorerRow.ofGames(
                        move.isPass() ? tr("Pass") : move.toString(),
                        counts,
                        () -> play(move, here, workbench),
                        () -> list(found, here.after(move), Optional.empty(), workbench))));
        fold(rows, USUAL_MOVES, here, workbench);
        if (!found.latest().isEmpty()) {
            Runnable all = () -> list(found, here, Optional.empty(), workbench);
            rows.add(ExplorerRow.ofGames(tr("All"), found.exploration().total(), all, all));
        }
        for (LibraryGame game : found.latest()) {
            rows.add(ExplorerRow.ofWords(
                    Wording.players(game),
                    Wording.joined(Labels.start(game.date(), 10), game.score()),
                    () -> list(found, here, Optional.of(game), workbench)));
        }
        found.otherRules()
                .forEach((rules, games) -> rows.add(ExplorerRow.ofWords(
                        rules.name(), Wording.games(games) + " ›", () -> filters.set(Field.RULE, rules.id()))));
        found.otherBooks()
                .forEach(rules -> rows.add(ExplorerRow.ofWords(
                        rules.name(), tr("The engine's book") + " ›", () -> filters.set(Field.RULE, rules.id()))));
        if (!found.book().isEmpty()) {
            rows.add(ExplorerRow.ofWords(tr("The engine's book"), tr("Win rate: Black · White"), () -> {}));
            List<ExplorerRow> book = new ArrayList<>();
            found.book().forEach(line -> book.add(ExplorerRow.ofBook(line, () -> play(line.move(), here, workbench))));
            fold(book, USUAL_BOOK_MOVES, here, workbench);
            rows.addAll(book);
        }
        return rows;
    }

    private void fold(List<ExplorerRow> moves, int kept, Position here, Workbench workbench) {
        if (moves.size() > kept + 1 && !unfolded.equals(Optional.of(here))) {
            List<ExplorerRow> rare = moves.subList(kept, moves.size());
            String more = tr("{0} more moves…", rare.size());
            rare.clear();
            moves.add(ExplorerRow.ofWords(more, "", () -> {
                unfolded = Optional.of(here);
                workbench.refresh();
            }));
        }
    }

    /** A second click can come before the rows have followed the first. */
    private static void play(Move move, Position from, Workbench workbench) {
        if (workbench
                .selection()
                .scene()
                .filter(scene -> scene.position().equals(from))
                .isPresent()) {
            workbench.selection().play(move.point().map(Action::place).orElse(Action.PASS));
        }
    }

    private void list(Findings found, Position position, Optional<LibraryGame> game, Workbench workbench) {
        browser.listGamesAt(found.ruleId(), position, game);
        workbench.showPerspective(LibraryIds.PERSPECTIVE);
        workbench.showView(LibraryIds.GAMES);
    }
}
