package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.game.Snapshot;
import gomoku.api.ui.ViewSite;
import gomoku.api.ui.Workbench;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Tournament;
import gomoku.arena.play.TournamentRun;
import gomoku.arena.results.PlayedGame;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Tables;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The finished games and after them those under way. A row is read from the log only when it comes into sight. */
final class GameList {
    private static final int WIDTH_IN_CHARTS = 6;

    private final Workbench workbench;
    private final Spectator spectator;

    private final Table table;
    private final Button watch;
    private final Button open;
    private Optional<Tournament> tournament = Optional.empty();
    private int finished;
    private List<TournamentRun.LiveGame> underWay = List.of();

    GameList(Page page, Composite parent, ViewSite site) {
        workbench = site.workbench();

        spectator = new Spectator(workbench);
        site.onClose(spectator::close);
        Composite column = Page.group(parent, 1, Widgets.filling());
        table = Tables.of(
                column,
                SWT.VIRTUAL,
                tr("Games"),
                List.of(tr("Game"), Colour.BLACK.title(), Colour.WHITE.title(), tr("Moves"), tr("Result")),
                4,
                13,
                13,
                5,
                14);
        // The chart beside it needs less room.
        ((GridData) table.getLayoutData()).widthHint *= WIDTH_IN_CHARTS;
        table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
        table.addListener(SWT.Selection, event -> enableButtons());
        table.addListener(SWT.DefaultSelection, event -> {
            if (table.getSelectionIndex() < finished) {
                open();
            } else {
                watch();
            }
        });
        Composite buttons = Page.buttons(column, 2);
        watch = page.button(buttons, tr("Watch live"), 'w', this::watch);
        watch.setToolTipText(tr("Show the games on the board as they are played"));
        open = page.button(buttons, tr("Open game"), 'g', this::open);
        open.setToolTipText(tr("Put the selected game on the board"));
    }

    void show(Tournament shown, List<TournamentRun.LiveGame> live) {
        if (!tournament.equals(Optional.of(shown))) {
            tournament = Optional.of(shown);
            finished = 0;
            table.removeAll();
        }
        int firstChanged = finished;
        int before = table.getItemCount();
        boolean atEnd = (table.getTopIndex() + 2) * table.getItemHeight() + table.getClientArea().height
                >= before * table.getItemHeight();
        finished = shown.finishedGames();
        underWay = live;
        int rows = finished + live.size();
        table.setItemCount(rows);
        if (firstChanged < rows) {
            table.clear(firstChanged, rows - 1);
        }
        if (rows > before && atEnd && table.getSelectionCount() == 0) {
            table.setTopIndex(rows - 1);
        }
        enableButtons();
        spectator.tick(live);
    }

    private void enableButtons() {
        watch.setEnabled(!underWay.isEmpty());
        open.setEnabled(table.getSelectionIndex() >= 0 && table.getSelectionIndex() < finished);
    }

    private void fill(TableItem item, int row) {
        if (row < finished) {
            Ruling<PlayedGame> game = tournament.orElseThrow().game(row);
            item.setText(game.isAccepted() ? cells(game.value()) : new String[] {"", "", "", "", game.refusal()});
        } else if (row - finished < underWay.size()) {
            item.setText(cells(underWay.get(row - finished)));
            item.setForeground(Palette.accent());
        }
    }

    private String[] cells(PlayedGame game) {
        Plan plan = tournament.orElseThrow().plan();
        return new String[] {
            Integer.toString(game.fixture().number()),
            plan.name(game.entrantWith(Colour.BLACK)),
            plan.name(game.entrantWith(Colour.WHITE)),
            Long.toString(game.moveCount()),
            game.outcome().toString()
        };
    }

    private static String[] cells(TournamentRun.LiveGame live) {
        Snapshot now = live.game().snapshot();
        return new String[] {
            Integer.toString(live.fixture().number()),
            now.name(now.state().seatOf(Colour.BLACK)),
            now.name(now.state().seatOf(Colour.WHITE)),
            Integer.toString(now.state().position().moveCount()),
            tr("Playing…")
        };
    }

    private void watch() {
        if (!underWay.isEmpty()) {
            spectator.watch(underWay.get(Math.max(0, table.getSelectionIndex() - finished)));
            workbench.shell(Shell.class).setActive();
        }
    }

    private void open() {
        if (table.getSelectionIndex() < 0) {
            return;
        }
        Ruling<PlayedGame> game = tournament.orElseThrow().game(table.getSelectionIndex());
        if (game.isAccepted()) {
            spectator.close();
            workbench.open(game.value().toRecord(tournament.orElseThrow().plan()));
        } else {
            workbench.warn(game.refusal());
        }
        workbench.shell(Shell.class).setActive();
    }
}
