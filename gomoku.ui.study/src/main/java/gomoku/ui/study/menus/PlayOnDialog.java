package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Workbench;
import gomoku.study.RuledPosition;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;

/** Asks against whom, and with which colour, to play on from the study board's position. */
final class PlayOnDialog {
    private PlayOnDialog() {}

    static void show(Workbench workbench, Catalog catalog, RuledPosition position, BiConsumer<Colour, String> play) {
        List<Catalog.Entry> ais = catalog.opponents(position.ruleId(), position.size()).stream()
                .filter(ai -> ai.problem().isEmpty())
                .toList();
        Map<String, String> names = new LinkedHashMap<>();
        ais.forEach(ai -> names.put(ai.id(), ai.name()));
        names.put(GameSettings.HUMAN, tr("Human"));
        String usual = workbench.ownSnapshot().stream()
                .flatMap(game -> Stream.of(Seat.values()).map(game.settings()::player))
                .filter(id -> !id.equals(GameSettings.HUMAN) && names.containsKey(id))
                .findFirst()
                .or(() -> catalog.friendlyOpponent(position.ruleId(), position.size())
                        .map(Catalog.Entry::id))
                .orElse(GameSettings.HUMAN);
        Form form = new Form(workbench.shell(Shell.class), tr("Play on from here"));
        Picker<String> opponent = form.picker(tr("&Opponent"), () -> {});
        opponent.offer(List.copyOf(names.keySet()), id -> names.getOrDefault(id, id), usual);
        Picker<Colour> colour = form.picker(tr("&You play"), () -> {});
        Colour toMove = position.position().toMove();
        colour.offer(
                List.of(Colour.values()),
                side -> side == toMove ? tr("{0} (to move)", side.title()) : side.title(),
                toMove);
        form.explain(tr("The present game moves to the recent games. The study stays as it is."));
        form.open(
                tr("Play"),
                'p',
                () -> {
                    Colour mine = colour.value();
                    String id = opponent.value();
                    form.close();
                    play.accept(mine, id);
                },
                opponent.control());
    }
}
