package gomoku.arena.view;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.ViewSite;
import gomoku.arena.play.Tournament;
import gomoku.arena.play.TournamentRun;
import gomoku.arena.results.CrossTable;
import gomoku.arena.results.Standings;
import gomoku.arena.session.TournamentController;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Text;

/** The tournament as it stands: its progress, its cross-table and its games. */
final class ResultsPage {
    private static final int NOTE_LINES = 4;

    private final ViewSite site;
    private final TournamentController controller;
    private final Composite page;
    private final Label title;
    private final Label conditions;
    private final Button stopOrResume;
    private final ProgressBar bar;
    private final Label progress;
    private final StandingsTable table;
    private final Text notes;
    private final EloChart chart;
    private final GameList games;
    private Optional<Standings> shown = Optional.empty();
    private String refusal = "";

    ResultsPage(Composite parent, ViewSite site, TournamentController controller) {
        this.site = site;
        this.controller = controller;
        page = Parts.page(parent, site);
        Composite head = Parts.group(page, 2, Parts.wide());
        Composite words = Parts.group(head, 1, Parts.wide());
        ((GridLayout) words.getLayout()).verticalSpacing = 2;
        title = Parts.heading(words, tr("No tournament yet"), 4);
        conditions = Parts.faint(words, site, tr("Start a new one, or open one that was saved."));
        stopOrResume = Parts.button(head, tr("&Resume"), this::stopOrResume);
        stopOrResume.setVisible(false);

        Composite pace = Parts.group(page, 2, Parts.wide());
        progress = Parts.label(pace, "");
        bar = Parts.named(new ProgressBar(pace, SWT.SMOOTH), progress::getText);
        bar.setLayoutData(Parts.wide());

        table = new StandingsTable(page);
        notes = new Text(page, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
        notes.setBackground(page.getBackground());
        Parts.named(notes, () -> tr("Notes"));
        notes.setLayoutData(Parts.wide());

        Composite lower = Parts.group(page, 2, Parts.filling());
        chart = new EloChart(lower, site);
        games = new GameList(lower, site);
        showAllButHead(false);
    }

    Control control() {
        return page;
    }

    void tick() {
        controller.tournament().ifPresent(this::show);
    }

    private void show(Tournament tournament) {
        Optional<TournamentRun> run = controller.run();
        Standings standings = tournament.standings();
        if (shown.isEmpty()) {
            showAllButHead(true);
        }
        if (!shown.equals(Optional.of(standings))) {
            shown = Optional.of(standings);
            refusal = "";
            Parts.show(title, standings.plan().title());
            Parts.show(conditions, standings.plan().conditions().summary(controller.catalog()));
            bar.setMaximum(standings.scheduled());
            bar.setSelection(standings.isComplete() ? standings.scheduled() : standings.played());
            table.show(CrossTable.of(standings));
            chart.show(standings);
        }
        Parts.show(
                progress,
                run.map(TournamentRun::progress)
                        .orElse(
                                standings.isComplete()
                                        ? tr("Finished: {0}", standings.count())
                                        : tr("Stopped: {0}", standings.count())));
        String action = run.isPresent() ? tr("St&op") : tr("&Resume");
        if (!stopOrResume.getText().equals(action)) {
            stopOrResume.setText(action);
        }
        stopOrResume.setVisible(!standings.isComplete());
        showNotes(standings);
        games.show(tournament, run.map(TournamentRun::liveGames).orElse(List.of()));
    }

    private void showNotes(Standings standings) {
        List<String> lines = Stream.of(List.of(refusal), controller.remarks(), CrossTable.notes(standings))
                .flatMap(List::stream)
                .filter(line -> !line.isEmpty())
                .toList();
        String text = String.join(notes.getLineDelimiter(), lines);
        GridData place = (GridData) notes.getLayoutData();
        if (!text.equals(notes.getText()) || place.exclude != lines.isEmpty()) {
            notes.setText(text);
            notes.setVisible(!lines.isEmpty());
            place.exclude = lines.isEmpty();
            place.heightHint = Math.min(
                    NOTE_LINES * notes.getLineHeight(),
                    notes.computeSize(page.getClientArea().width * 9 / 10, SWT.DEFAULT).y);
            page.layout(true, true);
        }
    }

    private void showAllButHead(boolean visible) {
        Stream.of(page.getChildren()).skip(1).forEach(part -> part.setVisible(visible));
    }

    private void stopOrResume() {
        if (controller.run().isPresent()) {
            controller.stop();
        } else {
            Parts.then(controller.resume(), site, resumed -> refusal = resumed.refusal());
        }
    }
}
