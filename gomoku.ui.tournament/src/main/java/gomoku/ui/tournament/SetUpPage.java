package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Board;
import gomoku.api.ui.ViewSite;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Tournament;
import gomoku.arena.session.TournamentController;
import gomoku.arena.session.TournamentForm;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Picker;
import java.io.File;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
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
    private static final int FIELD_EMS = 8;

    private final ViewSite site;
    private final TournamentController controller;
    private final Runnable onStart;
    private final Page page;
    private final PlayerList players;
    private final Picker<String> format;
    private final Picker<String> rule;
    private final Spinner size;
    private final Picker<String> protocol;
    private final Picker<String> openings;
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
        openingsFile = last.openingsFile();
        page = new Page(parent, site.workbench());
        Composite halves = page.pair();

        Composite left = Page.group(halves, 1, Widgets.filling());
        Page.heading(left, tr("Players"));
        players = new PlayerList(left, last.players(), this::refreshFormats);
        format = choice(page.fields(left), tr("Format"), () -> {});

        Composite right = Page.group(halves, 1, new GridData(SWT.FILL, SWT.TOP, true, false));
        Page.heading(right, tr("Conditions"));
        Composite fields = page.fields(right);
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

        complaint = page.refusalLine();
        start = page.button(Page.buttons(page.body(), 1), tr("Start"), 's', this::start);
        Widgets.stress(start);
        site.onClose(() -> controller.keepDraft(form()));
        offerAll(last.ruleId(), last.protocol());
        refreshFormats(
                last.gauntlet() && !last.players().isEmpty() ? last.players().get(0) : ALL_PLAY_ALL);
    }

    Control control() {
        return page.control();
    }

    /** Follows the plug-ins that are installed, and keeps what was chosen where it can. */
    void refreshChoices() {
        offerAll(rule.value(), protocol.value());
        refreshFormats();
    }

    private void offerAll(String wantedRule, String wantedProtocol) {
        Catalog catalog = controller.catalog();
        offer(rule, names(new LinkedHashMap<>(), catalog.ruleSets()), wantedRule);
        offer(
                protocol,
                names(new LinkedHashMap<>(Map.of("", tr("None"))), catalog.openings(rule.value(), size.getSelection())),
                wantedProtocol);
        players.offer(catalog.opponents(rule.value(), size.getSelection()));
        refreshOpenings();
    }

    /** Lists names by their ids. With none to list, the choice is empty text. */
    private static void offer(Picker<String> picker, Map<String, String> names, String wanted) {
        picker.offer(
                names.isEmpty() ? List.of("") : List.copyOf(names.keySet()), id -> names.getOrDefault(id, ""), wanted);
        picker.control().setEnabled(names.size() > 1);
    }

    private static Map<String, String> names(Map<String, String> first, List<Catalog.Entry> entries) {
        entries.stream()
                .filter(entry -> entry.problem().isEmpty())
                .forEach(entry -> first.put(entry.id(), entry.name()));
        return first;
    }

    private void refreshFormats() {
        refreshFormats(format.value());
    }

    private void refreshFormats(String wanted) {
        List<Catalog.Entry> chosen = players.chosen();
        Map<String, String> formats = new LinkedHashMap<>();
        formats.put(
                ALL_PLAY_ALL, chosen.size() > 2 ? tr("Round robin: all play all") : tr("Match between two players"));
        if (chosen.size() > 2) {
            chosen.forEach(entry -> formats.put(entry.id(), tr("Gauntlet: {0} against the rest", entry.name())));
        }
        offer(format, formats, wanted);
    }

    private void refreshOpenings() {
        Map<String, String> sources = new LinkedHashMap<>();
        if (protocol.value().isEmpty()) {
            sources.put(TournamentForm.BALANCED, tr("Balanced openings"));
        }
        sources.put(TournamentForm.NO_OPENINGS, tr("The empty board"));
        openingsFile.ifPresent(file -> sources.put(file, new File(file).getName()));
        sources.put(BROWSE, tr("A file of openings…"));
        offer(openings, sources, openingsChoice);
    }

    private void chooseOpenings() {
        String chosen = openings.value();
        if (chosen.equals(BROWSE)) {
            FileDialog dialog = new FileDialog(start.getShell(), SWT.OPEN);
            dialog.setText(tr("Openings"));
            Optional<String> file = Optional.ofNullable(dialog.open());
            openingsFile = file.or(() -> openingsFile);
            chosen = file.orElse(openingsChoice);
        }
        openingsChoice = chosen;
        if (!start.isDisposed()) {
            refreshOpenings();
        }
    }

    private TournamentForm form() {
        String challenger = format.value();
        return new TournamentForm(
                players.chosen().stream()
                        .map(Catalog.Entry::id)
                        .sorted(Comparator.comparing(id -> !id.equals(challenger)))
                        .toList(),
                !challenger.equals(ALL_PLAY_ALL),
                games.getSelection(),
                rule.value(),
                size.getSelection(),
                protocol.value(),
                openings.value(),
                moveTime.getText(),
                clock.getText(),
                sprt.getText(),
                parallel.getSelection());
    }

    private void start() {
        start.setEnabled(false);
        var unused = controller
                .start(form())
                .thenAcceptAsync(
                        started -> {
                            start.setEnabled(true);
                            page.showRefusal(complaint, started);
                            if (started.isAccepted()) {
                                onStart.run();
                            }
                        },
                        site::post);
    }

    private static Picker<String> choice(Composite fields, String name, Runnable onChange) {
        new Label(fields, SWT.NONE).setText(name);
        Picker<String> picker = new Picker<>(fields, name, onChange);
        field(picker.control());
        return picker;
    }

    private static Spinner spinner(Composite fields, String name, int least, int most, int value) {
        new Label(fields, SWT.NONE).setText(name);
        Spinner spinner = field(new Spinner(fields, SWT.BORDER));
        Widgets.describe(spinner, () -> name);
        spinner.setValues(value, least, most, 0, 1, 10);
        return spinner;
    }

    private static Text text(Composite fields, String name, String value, String hint) {
        new Label(fields, SWT.NONE).setText(name);
        Text text = field(new Text(fields, SWT.BORDER));
        Widgets.describe(text, () -> name);
        text.setText(value);
        text.setMessage(hint);
        return text;
    }

    private static <T extends Control> T field(T control) {
        GridData place = Widgets.wide();
        place.widthHint = FIELD_EMS * Fonts.of(control).em();
        control.setLayoutData(place);
        // Scrolling the page past a field must not change its value.
        control.addListener(SWT.MouseVerticalWheel, event -> event.doit = control.isFocusControl());
        return control;
    }
}
