package gomoku.support.ui;

import gomoku.api.coach.Coach;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Decision;
import gomoku.api.rules.Seat;
import java.util.Optional;
import java.util.stream.Stream;

/** What the window and the terminal both ask of a game. */
public final class Snapshots {
    private Snapshots() {}

    /** The vacant seat, or else the computer's; between two of a kind, the one that is not to act. */
    public static Seat opponentsSeat(Snapshot game) {
        return game.vacantSeat()
                .orElseGet(() -> game.speakingSeat().orElse(Seat.FIRST).other());
    }

    /** The seat of the only person at this machine, who can be addressed as "you". */
    public static Optional<Seat> onlyPerson(GameSettings game) {
        return Stream.of(Seat.values())
                .filter(seat -> game.isHuman(seat) && !game.isHuman(seat.other()))
                .findAny();
    }

    /** What a coach who is on says against an ordinary move. None speaks where that would be unfair to a far opponent. */
    public static Optional<Coach.Warning> warning(Optional<Coach> coach, Game game, Snapshot now, Action action) {
        boolean isFair = !(game instanceof NetworkGame far && far.barsAdvice());
        return coach.filter(Coach::isOn)
                .filter(on ->
                        isFair && now.decision().filter(Decision::isOrdinary).isPresent())
                .flatMap(on -> action.point()
                        .flatMap(point ->
                                on.warning(now.settings().ruleId(), now.state().position(), point)));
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
