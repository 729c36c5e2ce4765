package gomoku.engine.store;

import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.support.ui.Snapshots;
import java.util.Optional;

/** One person against one AI: the person's seat, and the AI's id. */
public record Pairing(Seat person, String opponentId) {
    static Optional<Pairing> of(GameSettings settings) {
        return Snapshots.onlyPerson(settings)
                // A book may hold any moves, so the game would say nothing about the AI's level.
                .filter(seat -> settings.book(seat.other()).isEmpty())
                .map(seat -> new Pairing(seat, settings.player(seat.other())))
                .filter(pairing -> !pairing.opponentId().equals(GameSettings.REMOTE));
    }
}
