package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.dialogs.Question;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Reply;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The rule sets that are installed. A change in mid-game goes on with the same moves, if the new rules allow them. */
@Component(service = MenuProvider.class)
public final class RulesMenu extends BuiltInMenu {
    public RulesMenu() {
        super(Menu.RULES, 100);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        String current = conditions(bench).ruleId();
        return bench.desk().catalog().ruleSets().stream()
                .map(rule -> MenuEntry.choice(rule.name(), rule.id().equals(current), () -> {
                            if (!rule.id().equals(current)) {
                                change(bench, shell, rule);
                            }
                        })
                        .enabledIf(rule.problem().isEmpty()))
                .toList();
    }

    private static void change(Bench bench, Shell shell, Catalog.Entry rule) {
        Desk desk = bench.desk();
        GameSettings now = conditions(bench);
        Reply anew = new Reply(
                tr("Start anew"),
                () -> desk.starter()
                        .startWith(next -> next.rule(rule.id()).size(now.size()).opening(now.openingId())));
        Optional<Game> begun = bench.game().filter(Restart::hasBegun);
        if (begun.isEmpty()) {
            anew.action().run();
            return;
        }
        String title = tr("Change to {0}?", rule.name());
        desk.chores().run(() -> Ruling.accepted(begun.get().objectionTo(rule.id())), objection -> {
            if (objection.isPresent()) {
                Question.ask(
                        shell,
                        title,
                        tr("This game cannot go on under those rules. {0}", objection.get()) + "\n\n"
                                + tr("It is kept under File > Recent games."),
                        anew);
            } else {
                Reply goOn = new Reply(tr("Go on"), () -> desk.starter().change(next -> next.rule(rule.id())));
                Question.ask(
                        shell,
                        title,
                        tr("The moves so far are legal under those rules, so this game can go on."),
                        goOn,
                        anew);
            }
        });
    }
}
