package gomoku.ui.swt.play.progress;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;
import static gomoku.api.text.Text.trn;

import gomoku.api.app.Catalog;
import gomoku.api.coach.Progress;
import gomoku.api.game.GameSettings;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.support.play.Ladder;
import gomoku.support.play.ProgressWords;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Tables;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.play.ProgressModel;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The rating and its chart, the level to play next, the results against each opponent, and the latest games. */
public final class ProgressView extends BasicView {
    public static final String ID = "progress";

    private static final int MOST_GAMES = 200;
    private static final DateTimeFormatter DATES = DateTimeFormatter.ofPattern("uuuu-MM-dd", Locale.ROOT);

    private final ProgressModel model;
    private final GameStarter starter;
    private final Catalog catalog;

    public ProgressView(ProgressModel model, GameStarter starter, Catalog catalog) {
        super(ID, Text.of("Progress"), Place.WINDOW, 400);
        this.model = model;
        this.starter = starter;
        this.catalog = catalog;
    }

    @Override
    public boolean opensAtStart() {
        return false;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        model.reload();
        return new Content(parent, workbench)::refresh;
    }

    private final class Content {
        private final Workbench workbench;
        private final Page page;
        private final Label rating;
        private final Label advice;
        private final Button play;
        private final RatingChart chart;
        private final Table opponents;
        private final Table games;
        private Optional<Progress> shown = Optional.empty();

        Content(Composite parent, Workbench workbench) {
            this.workbench = workbench;
            page = new Page(parent, workbench);
            Composite body = page.body();
            Fonts fonts = Fonts.of(body);
            rating = Page.text(body, fonts.title(), Palette.ink(), tr("Reading your games…"));
            Composite next = Page.group(body, 2, Widgets.wide());
            advice = Widgets.paragraph(next, fonts.plain(), Palette.ink());
            play = page.button(next, tr("Play that level"), 'p', this::play);
            play.setLayoutData(new GridData());
            Widgets.stress(play);
            Widgets.setShown(play, false);
            chart = new RatingChart(body);
            Composite tables = page.pair();
            opponents = Tables.of(tables, SWT.SINGLE, tr("Results"), ProgressWords.headings(), 12, 4, 4, 4, 6);
            games = Tables.of(
                    tables,
                    SWT.SINGLE,
                    tr("Games"),
                    List.of(tr("Date"), tr("Opponent"), tr("Result"), tr("Rating")),
                    7,
                    12,
                    4,
                    8);
            Composite foot = Page.group(body, 2, Widgets.wide());
            Page.text(
                    foot,
                    fonts.small(),
                    Palette.faintInk(),
                    tr(
                            "The more you play, the surer the rating. Games with hints, coach's warnings or take-backs leave it as it is, and are rings in the chart. All this stays on your computer."));
            page.button(
                    foot,
                    tr("Reset…"),
                    'r',
                    () -> Question.warn(
                            body.getShell(),
                            tr("Reset your progress?"),
                            tr("Your rating and your results start afresh. The games themselves are kept."),
                            new Reply(tr("Reset"), model::reset)));
        }

        private Optional<Catalog.Entry> evenMatch() {
            GameSettings now = starter.current();
            return shown.flatMap(progress -> progress.evenMatch(now.ruleId(), now.size()));
        }

        private void play() {
            evenMatch().ifPresent(level -> {
                starter.challenge(level.id());
                workbench.showPerspective(Perspective.PLAY);
                workbench.uiThread().execute(() -> {
                    workbench.closeView(ID);
                    workbench.focusBoard();
                });
            });
        }

        void refresh() {
            if (!model.progress().equals(shown)) {
                shown = model.progress();
                shown.ifPresent(this::show);
            }
        }

        private void show(Progress progress) {
            GameSettings now = starter.current();
            Widgets.setText(rating, ProgressWords.rating(progress));
            Widgets.setText(advice, ProgressWords.advice(progress, now));
            Widgets.setShown(play, evenMatch().isPresent());
            chart.show(
                    progress.games(),
                    Ladder.of(catalog, now.ruleId(), now.size()).levels());
            fill(opponents, progress.tallies().stream().map(ProgressWords::cells));
            List<Progress.Played> latest = new ArrayList<>(progress.games());
            Collections.reverse(latest);
            fill(games, latest.stream().limit(MOST_GAMES).map(ProgressView::cells));
            page.refit();
        }
    }

    private static void fill(Table table, Stream<List<String>> rows) {
        table.removeAll();
        rows.forEach(cells -> new TableItem(table, SWT.NONE)
                .setText(cells.stream().map(Labels::line).toArray(String[]::new)));
    }

    private static List<String> cells(Progress.Played game) {
        String result = switch (game.result()) {
            case WON -> tr("Won");
            case LOST -> tr("Lost");
            case DRAWN -> tr("Drawn");
        };
        return List.of(
                DATES.format(game.begun()),
                game.opponent(),
                result,
                game.rating().map(rating -> String.valueOf(rating.value())).orElse(help(game)));
    }

    private static String help(Progress.Played game) {
        List<String> kinds = new ArrayList<>();
        if (game.hints() > 0) {
            kinds.add(trn(game.hints(), "{0} hint", "{0} hints"));
        }
        if (game.takeBacks() > 0) {
            kinds.add(trn(game.takeBacks(), "{0} take-back", "{0} take-backs"));
        }
        return kinds.isEmpty() ? "–" : String.join(trc("list", ", "), kinds);
    }
}
