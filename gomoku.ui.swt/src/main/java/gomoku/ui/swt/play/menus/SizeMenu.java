package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.GameStarter;
import java.util.List;

/** The board sizes that the rules in force can be played on. */
public final class SizeMenu extends ConditionsMenu {
    private final BoardService boards;

    public SizeMenu(GameStarter starter, BoardService boards) {
        super(Menu.RULES, 200, starter);
        this.boards = boards;
    }

    @Override
    List<MenuEntry> choices(Workbench workbench) {
        GameSettings now = starter.current();
        return List.of(MenuEntry.submenu(
                        tr("Board size"),
                        Conditions.sizes(boards).stream()
                                .filter(size ->
                                        boards.referee(now.ruleId(), size).isAccepted())
                                .map(size -> MenuEntry.choice(Conditions.size(size), size == now.size(), () -> {
                                    if (size != now.size()) {
                                        restart(
                                                workbench,
                                                tr("Play on {0}?", Conditions.size(size)),
                                                next -> next.rule(now.ruleId())
                                                        .size(size)
                                                        .opening(now.openingId()));
                                    }
                                }))
                                .toList())
                .withMnemonic('s'));
    }
}
