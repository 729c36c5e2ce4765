package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.preferences.PlayerOptionsDialog;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;

/** The options of each AI in the running game. */
public final class PlayerOptionsMenu extends ConditionsMenu {
    private final Catalog catalog;

    public PlayerOptionsMenu(GameStarter starter, Catalog catalog) {
        super(Menu.OPPONENT, 300, starter);
        this.catalog = catalog;
    }

    @Override
    List<MenuEntry> choices(Workbench workbench) {
        return workbench.ownSnapshot().stream()
                .flatMap(game -> Stream.of(Seat.values())
                        .filter(seat -> !game.settings().isHuman(seat))
                        .map(seat -> entry(workbench, game, seat)))
                .toList();
    }

    private MenuEntry entry(Workbench workbench, Snapshot game, Seat seat) {
        String id = game.settings().player(seat);
        String title = tr(
                "Options of {0} ({1})",
                game.name(seat), game.state().colourOf(seat).title());
        Runnable show = () -> PlayerOptionsDialog.show(
                        workbench.shell(Shell.class),
                        title,
                        catalog,
                        game.settings(),
                        seat,
                        values -> starter.seat(seat, id, values))
                .ifPresent(workbench::warn);
        return MenuEntry.command(title + "…", show)
                .withMnemonic('o')
                .enabledIf(PlayerOptionsDialog.offers(catalog, id));
    }
}
