package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.ui.UiThread;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.Coalescer;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.GameStarter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.swt.widgets.Shell;

/** The conditions of a new game. The lists follow the plug-ins, and hold only what suits the rules that are chosen. */
public final class NewGameDialog {
    private final GameStarter starter;
    private final Catalog catalog;
    private final GameSettings before;
    private final Form form;
    private final PlayerFields first;
    private final PlayerFields second;
    private final RulesFields rules;
    private final Picker<Optional<Duration>> thinkingTime;
    private final Picker<OptionalInt> takeBacks;

    private NewGameDialog(Shell parent, GameStarter starter, Catalog catalog, BoardService boards) {
        this.starter = starter;
        this.catalog = catalog;
        before = starter.next();
        form = new Form(parent, tr("New game"));
        first = new PlayerFields(form, Seat.FIRST, catalog, starter, this::refresh);
        second = new PlayerFields(form, Seat.SECOND, catalog, starter, this::refresh);
        form.caption("");
        Widgets.withKey(Widgets.button(form.grid(), tr("Exchange sides"), this::exchange), 'x');
        form.caption("");
        form.divide();
        rules = new RulesFields(form, catalog, boards, before, this::refresh);
        form.divide();
        thinkingTime = form.picker(tr("Computer's t&ime"), this::refresh);
        takeBacks = form.picker(tr("&Take-backs"), this::refresh);
    }

    public static void show(Workbench workbench, GameStarter starter, Catalog catalog, BoardService boards) {
        new NewGameDialog(workbench.shell(Shell.class), starter, catalog, boards).open(workbench.uiThread());
    }

    private void open(UiThread ui) {
        thinkingTime.offer(Conditions.thinkingTimes(before), Conditions::thinkingTime, before.thinkingTime());
        takeBacks.offer(Conditions.takeBackLimits(before), Conditions::takeBackLimit, before.takeBackLimit());
        show(before);
        Coalescer installed = new Coalescer(ui, this::refresh);
        Widgets.closeWith(form.grid(), catalog.subscribe(installed::request));
        form.open(tr("Start"), 's', this::start, first.control());
    }

    private void exchange() {
        first.exchangeWith(second);
        refresh();
    }

    private void refresh() {
        if (form.isOpen()) {
            show(chosen().build());
        }
    }

    private void show(GameSettings wanted) {

        rules.follow();
        GameSettings ground = rules.putInto(before.toBuilder()).build();
        List<Catalog.Entry> opponents = catalog.opponents(ground.ruleId(), ground.size());
        first.offer(opponents, wanted.player(Seat.FIRST));
        second.offer(opponents, wanted.player(Seat.SECOND));

        GameSettings game = chosen().build();
        boolean computerPlays = Conditions.computerPlays(game);
        thinkingTime.control().setEnabled(computerPlays);
        takeBacks.control().setEnabled(computerPlays);
        List<String> sentences = new ArrayList<>(Conditions.summaries(catalog, game));
        Conditions.caveats(catalog, game).ifPresent(sentences::add);
        form.explain(String.join("\n", sentences));
    }

    private GameSettings.Builder chosen() {
        GameSettings.Builder game = rules.putInto(before.toBuilder())
                .thinkingTime(thinkingTime.value())
                .takeBackLimit(takeBacks.value());
        return first.putInto(second.putInto(game));
    }

    private void start() {
        Ruling<TimeControl> control = rules.clock();
        Optional<String> problem = control.isRefused()
                ? Optional.of(control.refusal())
                : starter.start(chosen().timeControl(control.value()).build());
        problem.ifPresentOrElse(form::complain, form::close);
    }
}
