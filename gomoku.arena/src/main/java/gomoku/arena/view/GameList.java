package gomoku.arena.view;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.game.Snapshot;
import gomoku.api.ui.Theme;
import gomoku.api.ui.ViewSite;
import gomoku.api.ui.Workbench;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Tournament;
import gomoku.arena.play.TournamentRun;
import gomoku.arena.results.PlayedGame;
import gomoku.support.FileErrors;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The finished games and after them those under way. A row is read from the log only when it comes into sight. */
final class GameList {
    private final Workbench workbench;
    private final Spectator spectator;
    private final Color accent;
    private final Table table;
    private final Button watch;
    private final Button open;
    private Optional<Tournament> tournament = Optional.empty();
    private int finished;
    private List<TournamentRun.LiveGame> underWay = List.of();

    GameList(Composite parent, ViewSite site) {
        workbench = site.workbench();
        accent = Parts.colour(site, Theme.Role.ACCENT);
        spectator = new Spectator(workbench);
        site.onClose(spectator::close);
        Composite column = Parts.group(parent, 1, Parts.filling());
        table = Parts.table(
                column,
                SWT.VIRTUAL,
                List.of(tr("Game"), Colour.BLACK.title(), Colour.WHITE.title(), tr("Moves"), tr("Result")),
                6,
                17,
                17,
                6,
                21);
        Parts.named(table, () -> tr("Games"));
        table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
        table.addListener(SWT.Selection, event -> enableButtons());
        table.addListener(SWT.DefaultSelection, event -> {
            if (table.getSelectionIndex() < finished) {
                open();
            } else {
                watch();
            }
        });
        Composite buttons = Parts.group(column, 2, new GridData(SWT.END, SWT.CENTER, true, false));
        watch = Parts.button(buttons, tr("&Watch live"), this::watch);
        watch.setToolTipText(tr("Show the games on the board as they are played"));
        open = Parts.button(buttons, tr("Open &game"), this::open);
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
        finished = shown.log().size();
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
            Ruling<PlayedGame> game = read(row);
            item.setText(game.isAccepted() ? cells(game.value()) : new String[] {"", "", "", "", game.refusal()});
        } else if (row - finished < underWay.size()) {
            item.setText(cells(underWay.get(row - finished)));
            item.setForeground(accent);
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

    private Ruling<PlayedGame> read(int row) {
        try {
            return Ruling.accepted(tournament.orElseThrow().log().get(row));
        } catch (IOException e) {
            return Ruling.refused(tr("The game cannot be read: {0}.", FileErrors.cause(e)));
        }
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
        Ruling<PlayedGame> game = read(table.getSelectionIndex());
        if (game.isAccepted()) {
            spectator.close();
            workbench.open(game.value().toRecord(tournament.orElseThrow().plan()));
        } else {
            workbench.warn(game.refusal());
        }
        workbench.shell(Shell.class).setActive();
    }
}
