package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.ViewSite;
import gomoku.arena.play.Tournament;
import gomoku.arena.play.TournamentRun;
import gomoku.arena.results.CrossTable;
import gomoku.arena.results.Standings;
import gomoku.arena.session.TournamentController;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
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
    private final Page page;
    private final Label title;
    private final Label conditions;
    private final Button stop;
    private final Button resume;
    private final ProgressBar bar;
    private final Label progress;
    private final StandingsTable table;
    private final Text notes;
    private final EloChart chart;
    private final GameList games;
    private Optional<Standings> shown = Optional.empty();
    private String refusal = "";
    private boolean resized;

    ResultsPage(Composite parent, ViewSite site, TournamentController controller) {
        this.site = site;
        this.controller = controller;
        page = new Page(parent, site.workbench());
        Composite body = page.body();
        Fonts fonts = Fonts.of(body);

        Composite head = Page.group(body, 2, Widgets.wide());
        Composite words = Page.group(head, 1, Widgets.wide());
        ((GridLayout) words.getLayout()).verticalSpacing = 2;
        title = Page.text(words, fonts.title(), Palette.ink(), tr("No tournament yet"));
        conditions =
                Page.text(words, fonts.plain(), Palette.faintInk(), tr("Start a new one, or open one that was saved."));
        stop = page.button(head, tr("Stop"), 'o', controller::stop);
        resume = page.button(head, tr("Resume"), 'r', this::resume);
        Stream.of(stop, resume).forEach(button -> {
            button.setLayoutData(new GridData());
            Widgets.setShown(button, false);
        });

        Composite pace = Page.group(body, 2, Widgets.wide());
        ((GridLayout) pace.getLayout()).makeColumnsEqualWidth = true;
        progress = Page.text(pace, fonts.plain(), Palette.ink(), "");
        bar = new ProgressBar(pace, SWT.SMOOTH);
        Widgets.describe(bar, progress::getText);
        bar.setLayoutData(Widgets.wide());

        table = new StandingsTable(body, () -> resized = true);
        notes = Widgets.passage(body);
        Widgets.describe(notes, () -> tr("Notes"));
        notes.setLayoutData(Widgets.wide());

        Composite lower = page.pair();
        chart = new EloChart(lower);
        games = new GameList(page, lower, site);
        showAllButHead(false);
    }

    Control control() {
        return page.control();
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
            resized |= Widgets.setText(title, standings.plan().title());
            resized |= Widgets.setText(conditions, standings.plan().conditions().summary(controller.catalog()));
            bar.setMaximum(standings.scheduled());
            bar.setSelection(standings.isComplete() ? standings.scheduled() : standings.played());
            table.show(CrossTable.of(standings));
            chart.show(standings);
        }
        resized |= Widgets.setText(
                progress,
                run.map(TournamentRun::progress)
                        .orElse(
                                standings.isComplete()
                                        ? tr("Finished: {0}", standings.count())
                                        : tr("Stopped: {0}", standings.count())));
        resized |= Widgets.setShown(stop, run.isPresent());
        resized |= Widgets.setShown(resume, run.isEmpty() && !standings.isComplete());
        showNotes(standings);
        games.show(tournament, run.map(TournamentRun::liveGames).orElse(List.of()));
        if (resized) {
            resized = false;
            page.refit();
        }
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
                    notes.computeSize(page.body().getClientArea().width * 9 / 10, SWT.DEFAULT).y);
            place.widthHint = 0;
            resized = true;
        }
    }

    private void showAllButHead(boolean visible) {
        Stream.of(page.body().getChildren()).skip(1).forEach(part -> part.setVisible(visible));
    }

    private void resume() {
        var unused = controller.resume().thenAcceptAsync(resumed -> refusal = resumed.refusal(), site::post);
    }
}
