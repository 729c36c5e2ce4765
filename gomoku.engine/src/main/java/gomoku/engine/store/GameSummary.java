package gomoku.engine.store;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.board.Outcome;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.engine.catalog.InstalledServices;
import gomoku.engine.catalog.Registration;
import gomoku.engine.catalog.Registry;
import gomoku.support.Printable;

/** The line by which a list names a saved game. */
final class GameSummary {
    private GameSummary() {}

    static String of(GameData data, InstalledServices installed, int moves) {
        GameRecord record = data.record();
        Text rules = name(installed.ruleSets(), record.ruleId());
        return trn(
                moves,
                "{1} v {2}, {3} {4}x{4}, {0} move, {5}",
                "{1} v {2}, {3} {4}x{4}, {0} moves, {5}",
                player(data, installed, Seat.FIRST),
                player(data, installed, Seat.SECOND),
                rules,
                record.size(),
                record.result().map(Outcome::headline).orElse(tr("unfinished")));
    }

    static String players(GameData data, InstalledServices installed) {
        return tr("{0} v {1}", player(data, installed, Seat.FIRST), player(data, installed, Seat.SECOND));
    }

    /** The record has an AI's name in English. */
    private static String player(GameData data, InstalledServices installed, Seat seat) {
        String stored = data.record().name(seat);
        if (stored.isBlank()) {
            return tr("Player");
        }
        Text ai = name(installed.ais(), data.settings().player(seat));
        return Printable.line(ai.in(Language.ENGLISH).equals(stored) ? ai.toString() : stored);
    }

    private static Text name(Registry<?> registry, String id) {
        return registry.get(id).map(Registration::name).orElse(Text.verbatim(id));
    }
}
