package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.clock.TimeControl;
import gomoku.api.coach.Progress;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Workbench;
import gomoku.support.play.Ladder;
import gomoku.support.play.ProgressWords;
import gomoku.support.ui.Coalescer;
import gomoku.support.ui.Snapshots;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.play.BookChooser;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.play.ProgressModel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Whom to play, and on which side. The rest is under More. The lists follow the plug-ins and the chosen rules. */
public final class NewGameDialog {
    private static final int WIDTH_IN_EMS = 58;
    private static final int ROWS = 8;
    private static final int ROWS_BESIDE_MORE = 3;

    private enum Company {
        COMPUTER,
        FRIEND,
        NETWORK
    }

    /** The dialogs that lead to a game over the network. */
    public record NetworkDialogs(Runnable host, Runnable join) {}

    private final GameStarter starter;
    private final Catalog catalog;
    private final ProgressModel progress;
    private final Optional<NetworkDialogs> network;
    private final GameSettings before;
    private final Form form;
    private final Choices<Company> company;
    private final OpponentList opponents;
    private final Label advice;
    private final Choices<Seat> side;
    private final Text blackName;
    private final Text whiteName;
    private final Choices<Boolean> hosts;
    private final Label conditions;
    private final Button more;
    private final RulesFields rules;
    private final ComputerFields computer;

    /** The parts of the form, each with the condition on which it is in sight. */
    private final Map<Composite, BooleanSupplier> sections = new LinkedHashMap<>();

    private boolean showsMore;

    public NewGameDialog(
            Shell parent,
            GameStarter starter,
            Catalog catalog,
            BoardService boards,
            ProgressModel progress,
            BookChooser books,
            Optional<NetworkDialogs> network) {
        this.starter = starter;
        this.catalog = catalog;
        this.progress = progress;
        this.network = network;
        before = starter.next();
        Seat own = Snapshots.onlyPerson(before).orElse(Seat.FIRST);
        form = new Form(parent, tr("New game"), WIDTH_IN_EMS);

        company = new Choices<>(form.grid(), Form.row(), this::refresh);
        company.add(Company.COMPUTER, tr("The computer"), 'p');
        company.add(Company.FRIEND, tr("A friend here"), 'f');
        company.add(Company.NETWORK, tr("A friend online"), 'n').setEnabled(network.isPresent());
        company.select(Conditions.computerPlays(before) ? Company.COMPUTER : Company.FRIEND);
        company.asCards();

        section(() -> is(Company.COMPUTER));
        opponents = new OpponentList(form.grid(), this::refresh);
        advice = line(form.grid());
        form.caption(tr("You play"));
        side = new Choices<>(form.grid(), new GridData(SWT.FILL, SWT.CENTER, true, false, 2, 1), this::refresh);
        side.add(Seat.FIRST, tr("Black, and move first"), 'b');
        side.add(Seat.SECOND, tr("White, and move second"), 'w');
        side.select(own);

        section(() -> is(Company.FRIEND));
        blackName = nameField(tr("&Black"), Seat.FIRST);
        whiteName = nameField(tr("&White"), Seat.SECOND);

        section(() -> is(Company.NETWORK));
        hosts = new Choices<>(form.grid(), Form.row(), () -> {});
        hosts.add(true, tr("Invite a friend"), 'v');
        hosts.add(false, tr("Join a friend who has invited me"), 'j');
        hosts.select(true);
        Widgets.setText(
                line(form.grid()),
                tr(
                        "You both need this program. Whoever invites chooses the rules, and gets an invitation to pass on."));

        section(() -> !is(Company.NETWORK));
        form.divide();
        Composite summary = Page.group(form.grid(), 2, Form.row());
        conditions = Widgets.paragraph(summary, Fonts.of(form.grid()).plain(), Palette.ink());
        more = Widgets.button(summary, "", this::toggleMore);

        tightSection(() -> showsMore && !is(Company.NETWORK));
        rules = new RulesFields(form, catalog, boards, before, true, this::refresh);

        tightSection(() -> showsMore && is(Company.COMPUTER));
        computer = new ComputerFields(form, catalog, starter, books, own, this::refresh);

        show(
                before.isHuman(own.other())
                        ? progress.progress()
                                .flatMap(read -> read.evenMatch(before.ruleId(), before.size()))
                                .or(() -> catalog.friendlyOpponent(before.ruleId(), before.size()))
                                .map(Catalog.Entry::id)
                                .orElse("")
                        : Conditions.listedPlayer(catalog, before, own.other()));
    }

    public void open(Workbench workbench) {
        Coalescer changes = new Coalescer(workbench.uiThread(), this::refresh);
        Widgets.closeWith(form.grid(), catalog.subscribe(changes::request));
        Widgets.closeWith(form.grid(), progress.subscribe(changes::request));
        progress.reload();
        // Later, because the table is still busy with the click or key that would dispose of it.
        opponents
                .control()
                .addListener(SWT.DefaultSelection, event -> workbench.uiThread().execute(this::start));
        form.open(tr("Start"), 's', this::start, is(Company.COMPUTER) ? opponents.control() : blackName);
        opponents.scrollToChoice();
    }

    private void section(BooleanSupplier isShown) {
        sections.put(form.section(), isShown);
    }

    /** Its rows stand closer, so that all of More fits a screen 800 pixels high. */
    private void tightSection(BooleanSupplier isShown) {
        section(isShown);
        ((GridLayout) form.grid().getLayout()).verticalSpacing /= 2;
    }

    private static Label line(Composite grid) {
        Label line = Widgets.paragraph(grid, Fonts.of(grid).plain(), Palette.faintInk());
        GridData place = Form.row();
        place.widthHint = (WIDTH_IN_EMS - 2) * Fonts.of(grid).em();
        line.setLayoutData(place);
        return line;
    }

    private Text nameField(String caption, Seat seat) {
        Text name = form.field(caption, tr("Name"), before.isHuman(seat) ? before.name(seat) : "");
        name.setTextLimit(Form.LONGEST_NAME);
        return name;
    }

    private boolean is(Company wanted) {
        return company.value() == wanted;
    }

    private void toggleMore() {
        showsMore = !showsMore;
        refresh();
        opponents.scrollToChoice();
    }

    private void refresh() {
        if (form.isOpen()) {
            show(opponents.value().map(Catalog.Entry::id).orElse(""));
            form.resize();
        }
    }

    private void show(String opponentId) {
        rules.follow();
        GameSettings ground = rules.putInto(before.toBuilder()).build();
        List<Catalog.Entry> ais =
                Ladder.of(catalog, ground.ruleId(), ground.size()).all();
        Optional<Progress> rated =
                progress.progress().filter(read -> read.rating().isPresent());
        opponents.offer(
                ais,
                opponentId,
                rated.flatMap(read -> read.evenMatch(ground.ruleId(), ground.size()))
                        .map(Catalog.Entry::id));
        opponents.setRowsInSight(showsMore ? ROWS_BESIDE_MORE : ROWS);
        computer.offer(ais);
        Widgets.setText(
                advice,
                rated.map(read -> tr("★ {0} {1}", ProgressWords.advice(read, ground), ProgressWords.rating(read)))
                        .orElse(tr("New to the game? Begin at the top, and move down as you win.")));

        GameSettings game = chosen().timeControl(
                        rules.clock().isAccepted() ? rules.clock().value() : before.timeControl())
                .build();
        Widgets.setText(
                conditions,
                Conditions.ruleName(catalog, game) + " · " + Conditions.details(catalog, game)
                        + game.practisedOpening()
                                .map(opening -> " · " + opening.title())
                                .orElse(""));
        more.setText(Widgets.padded(Labels.label(showsMore ? tr("Less") : tr("More"), 'e')));
        sections.forEach((section, isShown) -> Widgets.setShown(section, isShown.getAsBoolean()));
        Widgets.setShown(advice, !showsMore);
        computer.follow(game, side.value());
        form.explain(is(Company.COMPUTER) ? Conditions.caveats(catalog, game).orElse("") : "");
    }

    private GameSettings.Builder chosen() {
        GameSettings.Builder game = rules.putInto(before.toBuilder());
        if (is(Company.COMPUTER)) {
            return computer.putInto(
                    game, side.value(), opponents.value().map(Catalog.Entry::id).orElse(GameSettings.HUMAN));
        }
        return game.player(Seat.FIRST, GameSettings.HUMAN)
                .player(Seat.SECOND, GameSettings.HUMAN)
                .name(Seat.FIRST, blackName.getText().strip())
                .name(Seat.SECOND, whiteName.getText().strip());
    }

    private void start() {
        if (!form.isOpen()) {
            return;
        }
        Ruling<TimeControl> clock = rules.clock();
        if (is(Company.NETWORK)) {
            Optional<Runnable> next = network.map(hosts.value() ? NetworkDialogs::host : NetworkDialogs::join);
            form.close();
            next.ifPresent(Runnable::run);
        } else if (is(Company.COMPUTER) && opponents.value().isEmpty()) {
            form.complain(tr("No computer player is installed that plays under these rules."));
        } else if (clock.isRefused()) {
            form.complain(clock.refusal());
        } else {
            starter.start(chosen().timeControl(clock.value()).build()).ifPresentOrElse(form::complain, form::close);
        }
    }
}
