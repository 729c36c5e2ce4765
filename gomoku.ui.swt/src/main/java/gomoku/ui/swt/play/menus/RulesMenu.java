package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.BackgroundTasks;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.play.GameStarter;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;

/** The rule sets that are installed. A change in mid-game goes on with the same moves, if the new rules allow them. */
public final class RulesMenu extends ConditionsMenu {
    private final Catalog catalog;
    private final BackgroundTasks tasks;

    public RulesMenu(GameStarter starter, Catalog catalog, BackgroundTasks tasks) {
        super(Menu.RULES, 100, starter);
        this.catalog = catalog;
        this.tasks = tasks;
    }

    @Override
    List<MenuEntry> choices(Workbench workbench) {
        String current = starter.current().ruleId();
        return catalog.ruleSets().stream()
                .map(rule -> MenuEntry.choice(rule.name(), rule.id().equals(current), () -> {
                            if (!rule.id().equals(current)) {
                                change(workbench, rule);
                            }
                        })
                        .withDescription(rule.summary())
                        .enabledIf(rule.problem().isEmpty()))
                .toList();
    }

    private void change(Workbench workbench, Catalog.Entry rule) {
        GameSettings now = starter.current();
        Reply anew = new Reply(
                tr("Start anew"),
                () -> starter.startWith(
                        next -> next.rule(rule.id()).size(now.size()).opening(now.openingId())));
        Optional<Game> begun = workbench.game().filter(ConditionsMenu::hasBegun);
        if (begun.isEmpty()) {
            anew.action().run();
            return;
        }
        String title = tr("Change to {0}?", rule.name());
        tasks.run(() -> Ruling.accepted(begun.get().objectionTo(rule.id())), objection -> {
            if (objection.isPresent()) {
                Question.ask(
                        workbench.shell(Shell.class),
                        title,
                        tr("This game cannot go on under those rules. {0}", objection.get()) + "\n\n"
                                + tr("It is kept under File > Recent games."),
                        anew);
            } else {
                Reply goOn = new Reply(tr("Go on"), () -> starter.change(next -> next.rule(rule.id())));
                Question.ask(
                        workbench.shell(Shell.class),
                        title,
                        tr("The moves so far are legal under those rules, so this game can go on."),
                        goOn,
                        anew);
            }
        });
    }
}
