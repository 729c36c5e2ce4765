package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.support.play.Ladder;
import gomoku.support.ui.Snapshots;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.GameStarter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The players that are installed. The one that is chosen takes the opponent's seat in the running game. */
public final class OpponentMenu extends ConditionsMenu {
    private final Catalog catalog;

    public OpponentMenu(GameStarter starter, Catalog catalog) {
        super(Menu.OPPONENT, 100, starter);
        this.catalog = catalog;
    }

    @Override
    List<MenuEntry> choices(Workbench workbench) {
        Optional<Snapshot> own = workbench.ownSnapshot();
        if (own.isEmpty()) {
            return List.of();
        }
        Snapshot game = own.get();
        Seat opponent = Snapshots.opponentsSeat(game);
        List<MenuEntry> entries = new ArrayList<>(
                List.of(MenuEntry.command(playedBy(game, opponent), () -> {}).enabledIf(false)));
        entries.addAll(players(game.settings(), opponent));
        entries.add(MenuEntry.submenu(playedBy(game, opponent.other()), players(game.settings(), opponent.other())));
        return entries;
    }

    private static String playedBy(Snapshot game, Seat seat) {
        return tr("{0} is played by", game.state().colourOf(seat).title());
    }

    private List<MenuEntry> players(GameSettings game, Seat seat) {
        String seated = Conditions.listedPlayer(catalog, game, seat);
        BiFunction<String, String, MenuEntry> player =
                (name, id) -> MenuEntry.choice(name, seated.equals(id), () -> starter.seat(seat, id));
        return Stream.concat(
                        Stream.of(player.apply(Conditions.human(), GameSettings.HUMAN)),
                        Stream.concat(
                                        Ladder.of(catalog, game.ruleId(), game.size()).all().stream(),
                                        catalog.opponents(game.ruleId(), game.size()).stream()
                                                .filter(ai -> ai.problem().isPresent()))
                                .map(ai -> player.apply(ai.name(), ai.id())
                                        .withDescription(ai.summary())
                                        .enabledIf(ai.problem().isEmpty())))
                .toList();
    }
}
