package gomoku.support.guard;

import gomoku.api.Ruling;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import java.util.Optional;

/** The program's own referees, which also guard the one question to an opening protocol that the API's cannot. */
public interface GuardedReferee extends Referee {
    Optional<String> openingName(GameState state);

    /** What players call the opening on the board, if it has a name. */
    static Optional<String> openingName(Referee referee, GameState state) {
        if (referee instanceof GuardedReferee own) {
            return own.openingName(state);
        }
        return referee.opening()
                .map(opening -> Guard.<Optional<String>>attempt(
                        Text.verbatim(opening.getClass().getName()), () -> opening.openingName(state)))
                .filter(Ruling::isAccepted)
                .flatMap(Ruling::value);
    }
}
