package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Desk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The players that are installed. The one that is chosen takes the opponent's seat in the running game. */
@Component(service = MenuProvider.class)
public final class OpponentMenu extends BuiltInMenu {
    public OpponentMenu() {
        super(Menu.OPPONENT, 100);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        Desk desk = bench.desk();
        Optional<Snapshot> own = desk.session().ownSnapshot();
        if (own.isEmpty()) {
            return List.of();
        }
        Snapshot game = own.get();
        Seat opponent = opponentsSeat(game);
        List<MenuEntry> entries = new ArrayList<>(List.of(note(playedBy(game, opponent))));
        entries.addAll(players(desk, game.settings(), opponent));
        entries.add(
                MenuEntry.submenu(playedBy(game, opponent.other()), players(desk, game.settings(), opponent.other())));
        return entries;
    }

    /** The vacant seat, or else the computer's; between two of a kind, the one that is not to act. */
    private static Seat opponentsSeat(Snapshot game) {
        return game.vacantSeat()
                .orElseGet(() -> game.speakingSeat().orElse(Seat.FIRST).other());
    }

    private static String playedBy(Snapshot game, Seat seat) {
        return tr("{0} is played by", game.state().colourOf(seat).title());
    }

    private static List<MenuEntry> players(Desk desk, GameSettings game, Seat seat) {
        BiFunction<String, String, MenuEntry> player = (name, id) -> MenuEntry.choice(
                name, game.player(seat).equals(id), () -> desk.starter().seat(seat, id));
        return Stream.concat(
                        Stream.of(player.apply(Conditions.human(), GameSettings.HUMAN)),
                        desk.catalog().opponents(game.ruleId(), game.size()).stream()
                                .map(ai -> player.apply(ai.name(), ai.id())
                                        .enabledIf(ai.problem().isEmpty())))
                .toList();
    }
}
