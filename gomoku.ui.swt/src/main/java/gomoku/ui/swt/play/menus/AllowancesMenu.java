package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.GameSettings;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.GameStarter;
import java.util.List;

/** How long the computer may think, and how many take-backs it allows. Both change the running game too. */
public final class AllowancesMenu extends ConditionsMenu {

    public AllowancesMenu(GameStarter starter) {
        super(Menu.OPPONENT, 200, starter);
    }

    @Override
    List<MenuEntry> choices(Workbench workbench) {
        GameSettings now = starter.current();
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
