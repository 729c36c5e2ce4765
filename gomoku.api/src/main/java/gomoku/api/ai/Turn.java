package gomoku.api.ai;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** One question put to a computer player. Its methods may be called from any thread. */
@ProviderType
public interface Turn {
    /** The game so far, with the steps of its opening. */
    GameState state();

    /** The board, the side to move and the moves behind them. */
    default Position position() {
        return state().position();
    }

    /** The player's own seat. */
    Seat seat();

    /** What is to be decided. An opening protocol may limit the points. */
    Decision decision();

    /** The points that the decision allows, narrowed to the budget's search moves if any of those is among them. */
    default List<Point> allowedPoints() {
        List<Point> allowed = decision().allowedPoints(position().board());
        List<Point> wanted =
                allowed.stream().filter(budget().searchMoves()::contains).toList();
        return wanted.isEmpty() ? allowed : wanted;
    }

    /** Lets a player try actions out, and see which decisions would follow. */
    Referee referee();

    /** The rule set in force, which a search may call to try moves out. */
    default RuleSet rules() {
        return referee().rules();
    }

    /** How long the player may think. */
    Budget budget();

    /** How much of the budget is gone. It counts from the question, so it includes the player's start-up. */
    Duration elapsed();

    /** Whether the player must answer now. This is cheap: ask every few milliseconds. */
    boolean isStopped();

    /** Runs the task, on another thread, when the turn is stopped; at once if it already is. The task must not block. */
    void onStop(Runnable task);

    /** Shows what the player is thinking. */
    void report(Thought thought);
}
