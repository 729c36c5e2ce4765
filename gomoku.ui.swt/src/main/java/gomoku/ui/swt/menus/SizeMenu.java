package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Conditions;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The board sizes that the rules in force can be played on. */
@Component(service = MenuProvider.class)
public final class SizeMenu extends BuiltInMenu {
    public SizeMenu() {
        super(Menu.RULES, 200);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        GameSettings now = conditions(bench);
        BoardService boards = bench.desk().services().boards();
        return List.of(MenuEntry.submenu(
                        tr("Board size"),
                        Conditions.sizes(boards).stream()
                                .filter(size ->
                                        boards.referee(now.ruleId(), size).isAccepted())
                                .map(size -> MenuEntry.choice(Conditions.size(size), size == now.size(), () -> {
                                    if (size != now.size()) {
                                        Restart.with(
                                                bench,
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
