package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.board.Position;
import gomoku.api.game.GameSettings;
import gomoku.api.game.SavedGame;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Reply;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.Snapshots;
import gomoku.ui.swt.board.BoardPreview;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Tables;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.DialogShell;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.RecentGames;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** The latest games, with a picture of the chosen one, to open, name or delete. */
public final class RecentGamesDialog {
    private static final int WIDTH_IN_EMS = 62;
    private static final int PREVIEW_IN_EMS = 19;
    private static final DateTimeFormatter DATES = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private final RecentGames recent;
    private final Catalog catalog;
    private final BoardService boards;
    private final List<SavedGame> games;
    private final DialogShell sheet;
    private final Table table;
    private final BoardPreview preview;
    private final Label details;

    public RecentGamesDialog(
            Shell parent,
            List<SavedGame> games,
            RecentGames recent,
            Catalog catalog,
            BoardService boards,
            BackgroundTasks tasks) {
        this.games = new ArrayList<>(games);
        this.recent = recent;
        this.catalog = catalog;
        this.boards = boards;
        sheet = new DialogShell(parent, tr("Recent games"), WIDTH_IN_EMS);
        Fonts fonts = Fonts.of(parent);
        int side = PREVIEW_IN_EMS * fonts.em();
        Composite body = Page.group(sheet.body(), 2, Widgets.filling());
        table = Tables.of(
                body,
                SWT.SINGLE,
                tr("Recent games"),
                List.of(trc("a heading", "Game"), tr("Result"), trc("a heading", "Played")),
                21,
                8,
                11);
        ((GridData) table.getLayoutData()).verticalSpan = 2;
        preview = new BoardPreview(body, tasks);
        preview.control().setLayoutData(new GridData(side, side));
        details = Widgets.paragraph(body, fonts.plain(), Palette.ink());
        details.setLayoutData(new GridData(side, 5 * fonts.lineHeight()));
        Widgets.explain(table, details::getText);
    }

    public void open() {
        games.forEach(game -> fill(new TableItem(table, SWT.NONE), game));
        table.addListener(SWT.Selection, event -> show());
        // Later, because the table is still busy with the click or key that would dispose of it.
        table.addListener(SWT.DefaultSelection, event -> table.getDisplay().asyncExec(this::resume));
        table.addListener(SWT.KeyDown, key -> {
            if (key.keyCode == SWT.DEL) {
                selected().ifPresent(this::askToDelete);
            }
        });
        Widgets.withKey(sheet.button(tr("Name…"), () -> selected().ifPresent(this::rename)), 'n');
        Widgets.withKey(sheet.button(tr("Delete…"), () -> selected().ifPresent(this::askToDelete)), 'd');
        sheet.closeButton();
        sheet.open(sheet.button(tr("Open"), this::resume), table);
        table.setSelection(0);
        show();
    }

    private Optional<SavedGame> selected() {
        return table.isDisposed() || table.getSelectionIndex() < 0
                ? Optional.empty()
                : Optional.of(games.get(table.getSelectionIndex()));
    }

    private String title(SavedGame game) {
        return recent.title(game).orElse(game.players());
    }

    private void fill(TableItem row, SavedGame game) {
        row.setText(new String[] {
            Labels.line(title(game)),
            result(game),
            DATES.format(game.lastPlayed().atZone(ZoneId.systemDefault()))
        });
    }

    /** Where an opening protocol may have swapped the colours, only the winning colour is known here. */
    private static String result(SavedGame game) {
        Optional<Colour> own = Snapshots.onlyPerson(game.settings())
                .filter(seat -> game.settings().openingId().isEmpty())
                .map(seat -> seat == Seat.FIRST ? Colour.BLACK : Colour.WHITE);
        return game.outcome()
                .map(outcome -> own.isEmpty() || outcome.winner().isEmpty()
                        ? outcome.headline()
                        : outcome.winner().equals(own) ? tr("You won") : tr("You lost"))
                .orElse(tr("Unfinished"));
    }

    private void show() {
        selected().ifPresent(game -> {
            GameSettings settings = game.settings();
            Widgets.setText(
                    details,
                    String.join(
                            "\n",
                            game.players(),
                            Conditions.ruleName(catalog, settings) + " · " + Conditions.details(catalog, settings),
                            trn(game.moveCount(), "{0} move", "{0} moves")));
            recent.readPosition(game, boards, position -> {
                if (selected().equals(Optional.of(game))) {
                    preview.show(position.isAccepted() ? position.value() : Position.empty(settings.size()));
                    if (position.isRefused()) {
                        Widgets.setText(details, Labels.problem(position.refusal()));
                    }
                }
            });
        });
    }

    private void resume() {
        selected().ifPresent(game -> {
            sheet.close();
            recent.resume(game);
        });
    }

    private void rename(SavedGame game) {
        Form form = new Form(table.getShell(), tr("Name this game"));
        Text name = form.field(tr("&Name"), game.players(), recent.title(game).orElse(""));
        name.setTextLimit(Form.LONGEST_NAME);
        name.selectAll();
        Runnable keep = () -> {
            recent.rename(game, Form.typed(name));
            form.close();
            fill(table.getItem(games.indexOf(game)), game);
            table.setFocus();
        };
        form.open(tr("Save"), 's', keep, name);
    }

    private void askToDelete(SavedGame game) {
        Question.warn(
                table.getShell(),
                tr("Delete this game?"),
                tr(
                        "“{0}” is deleted from the recent games for good. If the game library has a copy, that one stays.",
                        title(game)),
                new Reply(tr("Delete"), () -> recent.delete(game, answer -> deleted(game, answer))));
    }

    private void deleted(SavedGame game, Ruling<SavedGame> answer) {
        int row = games.indexOf(game);
        if (table.isDisposed() || row < 0) {
            return;
        }
        if (answer.isRefused()) {
            Question.tell(table.getShell(), tr("Recent games"), answer.refusal());
            return;
        }
        games.remove(row);
        table.remove(row);
        if (games.isEmpty()) {
            sheet.close();
        } else {
            table.setSelection(Math.min(row, games.size() - 1));
            table.setFocus();
            show();
        }
    }
}
