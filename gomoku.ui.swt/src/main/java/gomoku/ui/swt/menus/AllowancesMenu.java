package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.GameSettings;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Starter;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** How long the computer may think, and how many take-backs it allows. Both change the running game too. */
@Component(service = MenuProvider.class)
public final class AllowancesMenu extends BuiltInMenu {
    public AllowancesMenu() {
        super(Menu.OPPONENT, 200);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        GameSettings now = conditions(bench);
        Starter starter = bench.desk().starter();
        return List.of(
                MenuEntry.submenu(
                                tr("Thinking time"),
                                Conditions.thinkingTimes(now).stream()
                                        .map(time -> MenuEntry.choice(
                                                Conditions.thinkingTime(time),
                                                time.equals(now.thinkingTime()),
                                                () -> starter.change(next -> next.thinkingTime(time))))
                                        .toList())
                        .withMnemonic('t'),
                MenuEntry.submenu(
                                tr("Take-backs"),
                                Conditions.takeBackLimits(now).stream()
                                        .map(limit -> MenuEntry.choice(
                                                Conditions.takeBackLimit(limit),
                                                limit.equals(now.takeBackLimit()),
                                                () -> starter.change(next -> next.takeBackLimit(limit))))
                                        .toList())
                        .withMnemonic('b'));
    }
}
