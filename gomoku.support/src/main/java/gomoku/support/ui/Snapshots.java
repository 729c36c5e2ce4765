package gomoku.support.ui;

import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import java.util.Optional;

/** What the window and the terminal both ask of a game. */
public final class Snapshots {
    private Snapshots() {}

    /** The vacant seat, or else the computer's; between two of a kind, the one that is not to act. */
    public static Seat opponentsSeat(Snapshot game) {
        return game.vacantSeat()
                .orElseGet(() -> game.speakingSeat().orElse(Seat.FIRST).other());
    }

    /** The foul by which the action would lose. Some rules refuse a forbidden point, and then there is no loss. */
    public static Optional<String> losingFoul(Snapshot game, Action action, BoardService boards) {
        GameSettings settings = game.settings();
        return action.point()
                .filter(point -> action.kind() == Action.Kind.PLACE)
                .map(game.forbidden()::get)
                .filter(foul -> boards.referee(settings.ruleId(), settings.openingId(), settings.size())
                        .flatMap(referee -> referee.apply(game.state(), action))
                        .isAccepted());
    }
}
