package gomoku.arena.view;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.ViewSite;
import gomoku.arena.session.SavedTournament;
import gomoku.arena.session.TournamentController;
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
    private final Composite page;
    private final Table table;
    private final Label complaint;
    private final Button open;
    private List<SavedTournament> listed = List.of();

    SavedPage(Composite parent, ViewSite site, TournamentController controller, Runnable onOpen) {
        this.site = site;
        this.controller = controller;
        this.onOpen = onOpen;
        page = Parts.page(parent, site);
        Parts.heading(page, tr("Saved tournaments"), 1);
        Parts.faint(
                page, site, tr("Each game is saved as it ends. Open a tournament to see its results, or to play on."));
        table = Parts.table(page, SWT.NONE, List.of(tr("Started"), tr("Players"), tr("Conditions")), 2, 4, 4);
        Parts.named(table, () -> tr("Saved tournaments"));
        table.addListener(SWT.DefaultSelection, event -> openSelected());
        Composite foot = Parts.group(page, 3, Parts.wide());
        complaint = Parts.complaint(foot, site);
        Parts.button(foot, tr("Other &folder…"), this::browse);
        open = Parts.button(foot, tr("O&pen"), this::openSelected);
        open.setEnabled(false);
    }

    Control control() {
        return page;
    }

    void reload() {
        Parts.then(controller.saved(), site, this::list);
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
        DirectoryDialog dialog = new DirectoryDialog(page.getShell());
        dialog.setText(tr("Tournament folder"));
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::open);
    }

    private void open(Path folder) {
        Parts.then(controller.open(folder), site, opened -> {
            Parts.complain(complaint, opened);
            if (opened.isAccepted()) {
                onOpen.run();
            }
        });
    }
}
