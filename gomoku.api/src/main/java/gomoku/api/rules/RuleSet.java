package gomoku.api.rules;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.Map;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that judges moves. It keeps no state and is called from many threads. */
@ConsumerType
public interface RuleSet {
    /** The name in files and on the command line, in lower case, such as "renju". */
    String id();

    /** The name in menus. */
    String name();

    /** One or two sentences that tell a player how a game is won. */
    default String summary() {
        return "";
    }

    /** The rules in full, for the help: plain text, with an empty line between paragraphs. */
    default String explanation() {
        return summary();
    }

    /** Goes up whenever the same moves would be judged differently. */
    default int revision() {
        return 1;
    }

    /** Whether it can be played on a board with so many lines each way. */
    default boolean supportsSize(int size) {
        return true;
    }

    /**
     * Plays a move: returns the next position, ended if the move ends the game, or the reason that it cannot be played.
     * A foul that loses is accepted, with the outcome that says so. The caller has seen to it that the game is not
     * over, that the move has the colour to move, and that its point is vacant.
     */
    Ruling<Position> play(Position position, Move move);

    /** The vacant points where the side to move would foul, each with the foul's name, such as "double three". */
    default Map<Point, String> forbidden(Position position) {
        return Map.of();
    }

    /** The ending that a set-up position already shows, such as a finished line or a full board. */
    default Optional<Outcome> judge(Position setUp) {
        return Optional.empty();
    }

    /** These rules as data, from which a fast AI compiles its tables; empty if {@link LineRules} cannot say them. */
    default Optional<LineRules> description() {
        return Optional.empty();
    }
}
