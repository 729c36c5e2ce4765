package gomoku.api.rules;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.Map;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A rule set and an opening protocol at work on one board size. It keeps no state, and a failure of either plug-in
 * comes back as a refusal. It holds plug-in objects, so keep it only for the job at hand.
 */
@ProviderType
public interface Referee {
    /** The rule set. Calls straight to it are not guarded against its failures. */
    RuleSet rules();

    /** The opening protocol, if there is one. */
    Optional<OpeningProtocol> opening();

    /** The empty board. */
    GameState start();

    /** A game from a set-up position, already over if the board says so. No opening protocol applies to it. */
    GameState start(Position setUp);

    /** Who must do what; empty when the board shows an ending. */
    Optional<Decision> decision(GameState state);

    /** Checks an answer to the decision that is due, and carries it out. */
    Ruling<GameState> apply(GameState state, Action action);

    /**
     * Carries out a recorded step. Outside an opening protocol this is more lenient than play: files hold passes that
     * the rules do not have, two moves in a row of one colour, and play after a foul that nobody claimed.
     *
     * @param colour the colour that the record gives the move, if it gives one
     */
    Ruling<GameState> follow(GameState state, Action action, Optional<Colour> colour);

    /** The fouls for the side to move, each with its name; none when the game is over. */
    Map<Point, String> forbidden(GameState state);
}
