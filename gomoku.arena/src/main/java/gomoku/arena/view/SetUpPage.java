package gomoku.arena.view;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Board;
import gomoku.api.ui.ViewSite;
import gomoku.arena.openings.OpeningChoice;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Tournament;
import gomoku.arena.session.TournamentController;
import gomoku.arena.session.TournamentForm;
import java.io.File;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** The form for a new tournament. */
final class SetUpPage {
    private static final String ALL_PLAY_ALL = "";
    private static final String BROWSE = "";

    private final ViewSite site;
    private final TournamentController controller;
    private final Runnable onStart;
    private final Composite page;
    private final PlayerList players;
    private final Choice format;
    private final Choice rule;
    private final Spinner size;
    private final Choice protocol;
    private final Choice openings;
    private final Spinner games;
    private final Text moveTime;
    private final Text clock;
    private final Text sprt;
    private final Spinner parallel;
    private final Label complaint;
    private final Button start;
    private String openingsChoice;
    private Optional<String> openingsFile;

    SetUpPage(Composite parent, ViewSite site, TournamentController controller, Runnable onStart) {
        this.site = site;
        this.controller = controller;
        this.onStart = onStart;
        TournamentForm last = controller.lastForm();
        openingsChoice = last.openings();
        openingsFile = Optional.of(last.openings()).filter(OpeningChoice::isFile);
        page = Parts.page(parent, site);
        Composite halves = Parts.group(page, 2, Parts.filling());
        ((GridData) halves.getLayoutData()).heightHint = SWT.DEFAULT;
        ((GridLayout) halves.getLayout()).horizontalSpacing = 28;

        Composite left = Parts.group(halves, 1, Parts.filling());
        Parts.heading(left, tr("Players"), 1);
        players = new PlayerList(left, last.players(), this::refreshFormats);
        format = choice(Parts.group(left, 2, Parts.wide()), tr("Format"), () -> {});

        GridData rightPlace = Parts.filling();
        rightPlace.widthHint *= 2;
        rightPlace.heightHint = SWT.DEFAULT;
        Composite right = Parts.group(halves, 1, rightPlace);
        Parts.heading(right, tr("Conditions"), 1);
        Composite fields = Parts.group(right, 2, Parts.wide());
        rule = choice(fields, tr("Rules"), this::refreshChoices);
        size = spinner(fields, tr("Board size"), Board.MIN_SIZE, Board.MAX_SIZE, last.size());
        size.addListener(SWT.Selection, event -> refreshChoices());
        protocol = choice(fields, tr("Opening protocol"), this::refreshOpenings);
        openings = choice(fields, tr("Start from"), this::chooseOpenings);
        games = spinner(fields, tr("Games of each pairing"), 1, Plan.MOST_GAMES, last.games());
        moveTime = text(fields, tr("Time for a move"), last.moveTime(), tr("such as 250ms or 2s"));
        clock = text(fields, tr("Clock"), last.clock(), tr("none, or such as 1m+1s"));
        sprt = text(fields, tr("Stop early (SPRT)"), last.sprt(), tr("no, or two Elo leads such as 0,20"));
        parallel = spinner(fields, tr("Games at once"), 1, Tournament.MOST_PARALLEL, last.parallel());

        Composite foot = Parts.group(page, 2, Parts.wide());
        complaint = Parts.complaint(foot, site);
        start = Parts.stressed(Parts.button(foot, tr("&Start"), this::start), site);
        offer(last.ruleId(), last.protocol());
        refreshFormats(
                last.gauntlet() && !last.players().isEmpty() ? last.players().get(0) : ALL_PLAY_ALL);
    }

    Control control() {
        return page;
    }

    /** Follows the plug-ins that are installed, and keeps what was chosen where it can. */
    void refreshChoices() {
        offer(rule.id(), protocol.id());
        refreshFormats();
    }

    private void offer(String wantedRule, String wantedProtocol) {
        Catalog catalog = controller.catalog();
        rule.offer(names(new LinkedHashMap<>(), catalog.ruleSets()), wantedRule);
        protocol.offer(
                names(new LinkedHashMap<>(Map.of("", tr("None"))), catalog.openings(rule.id(), size.getSelection())),
                wantedProtocol);
        players.offer(catalog.opponents(rule.id(), size.getSelection()));
        refreshOpenings();
    }

    private static Map<String, String> names(Map<String, String> first, List<Catalog.Entry> entries) {
        entries.stream()
                .filter(entry -> entry.problem().isEmpty())
                .forEach(entry -> first.put(entry.id(), entry.name()));
        return first;
    }

    private void refreshFormats() {
        refreshFormats(format.id());
    }

    private void refreshFormats(String wanted) {
        List<Catalog.Entry> chosen = players.chosen();
        Map<String, String> formats = new LinkedHashMap<>();
        formats.put(
                ALL_PLAY_ALL, chosen.size() > 2 ? tr("Round robin: all play all") : tr("Match between two players"));
        if (chosen.size() > 2) {
            chosen.forEach(entry -> formats.put(entry.id(), tr("Gauntlet: {0} against the rest", entry.name())));
        }
        format.offer(formats, wanted);
    }

    private void refreshOpenings() {
        Map<String, String> sources = new LinkedHashMap<>();
        if (protocol.id().isEmpty()) {
            sources.put(OpeningChoice.BALANCED, tr("Balanced openings"));
        }
        sources.put(OpeningChoice.NONE, tr("The empty board"));
        openingsFile.ifPresent(file -> sources.put(file, new File(file).getName()));
        sources.put(BROWSE, tr("A file of openings…"));
        openings.offer(sources, openingsChoice);
    }

    private void chooseOpenings() {
        String chosen = openings.id();
        if (chosen.equals(BROWSE)) {
            FileDialog dialog = new FileDialog(page.getShell(), SWT.OPEN);
            dialog.setText(tr("Openings"));
            Optional<String> file = Optional.ofNullable(dialog.open());
            openingsFile = file.or(() -> openingsFile);
            chosen = file.orElse(openingsChoice);
        }
        openingsChoice = chosen;
        if (!page.isDisposed()) {
            refreshOpenings();
        }
    }

    private void start() {
        String challenger = format.id();
        TournamentForm form = new TournamentForm(
                players.chosen().stream()
                        .map(Catalog.Entry::id)
                        .sorted(Comparator.comparing(id -> !id.equals(challenger)))
                        .toList(),
                !challenger.equals(ALL_PLAY_ALL),
                games.getSelection(),
                rule.id(),
                size.getSelection(),
                protocol.id(),
                openings.id(),
                moveTime.getText(),
                clock.getText(),
                sprt.getText(),
                parallel.getSelection());
        start.setEnabled(false);
        Parts.then(controller.start(form), site, started -> {
            start.setEnabled(true);
            Parts.complain(complaint, started);
            if (started.isAccepted()) {
                onStart.run();
            }
        });
    }

    private static Choice choice(Composite fields, String name, Runnable onChange) {
        new Label(fields, SWT.NONE).setText(name);
        return new Choice(fields, name, onChange);
    }

    private static Spinner spinner(Composite fields, String name, int least, int most, int value) {
        new Label(fields, SWT.NONE).setText(name);
        Spinner spinner = Parts.named(new Spinner(fields, SWT.BORDER), () -> name);
        spinner.setValues(value, least, most, 0, 1, 10);
        spinner.setLayoutData(Parts.wide());
        return spinner;
    }

    private static Text text(Composite fields, String name, String value, String hint) {
        new Label(fields, SWT.NONE).setText(name);
        Text text = Parts.named(new Text(fields, SWT.BORDER), () -> name);
        text.setText(value);
        text.setMessage(hint);
        text.setLayoutData(Parts.wide());
        return text;
    }
}
