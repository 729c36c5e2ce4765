package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.ViewSite;
import gomoku.arena.session.SavedTournament;
import gomoku.arena.session.TournamentController;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Tables;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The tournaments that were saved, from the window or from the command line. */
final class SavedPage {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private final ViewSite site;
    private final TournamentController controller;
    private final Runnable onOpen;
    private final Page page;
    private final Table table;
    private final Label complaint;
    private final Button open;
    private List<SavedTournament> listed = List.of();

    SavedPage(Composite parent, ViewSite site, TournamentController controller, Runnable onOpen) {
        this.site = site;
        this.controller = controller;
        this.onOpen = onOpen;
        page = new Page(parent, site.workbench());
        Composite body = page.body();
        Page.heading(body, tr("Saved tournaments"));
        Page.text(
                body,
                body.getFont(),
                Palette.faintInk(),
                tr("Each game is saved as it ends. Open a tournament to see its results, or to play on."));
        table = Tables.of(
                body,
                SWT.NONE,
                tr("Saved tournaments"),
                List.of(tr("Started"), tr("Players"), tr("Conditions")),
                10,
                18,
                18);
        table.addListener(SWT.DefaultSelection, event -> openSelected());
        complaint = page.refusalLine();
        Composite buttons = Page.buttons(body, 2);
        page.button(buttons, tr("Other folder…"), 'f', this::browse);
        open = page.button(buttons, tr("Open"), 'p', this::openSelected);
        open.setEnabled(false);
    }

    Control control() {
        return page.control();
    }

    void reload() {
        var unused = controller.saved().thenAcceptAsync(this::list, site::post);
    }

    private void list(List<SavedTournament> saved) {
        if (saved.equals(listed)) {
            return;
        }
        listed = saved;
        table.removeAll();
        for (SavedTournament tournament : saved) {
            String started = TIME.format(tournament.started().atZone(ZoneId.systemDefault()));
            new TableItem(table, SWT.NONE).setText(new String[] {started, tournament.title(), tournament.conditions()});
        }
        table.setSelection(0);
        open.setEnabled(!saved.isEmpty());
    }

    private void openSelected() {
        if (table.getSelectionIndex() >= 0) {
            open(listed.get(table.getSelectionIndex()).folder());
        }
    }

    private void browse() {
        DirectoryDialog dialog = new DirectoryDialog(table.getShell());
        dialog.setText(tr("Tournament folder"));
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::open);
    }

    private void open(Path folder) {
        var unused = controller
                .open(folder)
                .thenAcceptAsync(
                        opened -> {
                            page.showRefusal(complaint, opened);
                            if (opened.isAccepted()) {
                                onOpen.run();
                            }
                        },
                        site::post);
    }
}
