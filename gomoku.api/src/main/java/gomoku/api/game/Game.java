package gomoku.api.game;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Outcome;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A live game. Its loop is the only writer: requests are queued, from any thread, and no method waits for them. Each
 * request completes with the snapshot that it led to, which the listeners have had by then, or with a refusal, which
 * changes nothing.
 */
@ProviderType
public interface Game extends AutoCloseable {
    /** The latest snapshot. */
    Snapshot snapshot();

    /** Sends the current snapshot and then each new one, on the loop's thread. The listener must not block. */
    Subscription subscribe(Consumer<Snapshot> listener);

    /** Answers, for a person's seat, the decision that the snapshot with this token showed. */
    CompletableFuture<Ruling<Snapshot>> act(Seat seat, long token, Action action);

    /**
     * Returns to the seat's last decision, or to the empty board when at most two stones were placed. Against
     * the computer this happens at once and uses up a take-back; between two people it becomes a proposal.
     */
    CompletableFuture<Ruling<Snapshot>> takeBack(Seat seat);

    /** Plays again what was taken back. */
    CompletableFuture<Ruling<Snapshot>> redo();

    /** Notes that the person has had advice, so that the game is marked as one with help. */
    default void noteHint() {}

    /** Stops the clocks and the AIs until {@link #resume()}. */
    CompletableFuture<Ruling<Snapshot>> pause();

    /** Ends a pause, and gives an AI that failed another try. */
    CompletableFuture<Ruling<Snapshot>> resume();

    /** Ends the game as a loss for that seat. */
    CompletableFuture<Ruling<Snapshot>> resign(Seat seat);

    /** Proposes a draw. An AI answers by itself, in a later snapshot. */
    CompletableFuture<Ruling<Snapshot>> offerDraw(Seat seat);

    /** Proposes, once the game is over, another one with the players in each other's seats. An AI always accepts. */
    CompletableFuture<Ruling<Snapshot>> offerRematch(Seat seat);

    /** Answers a proposal from the other seat, if it still stands. */
    CompletableFuture<Ruling<Snapshot>> answer(Seat seat, Proposal proposal, boolean accept);

    /**
     * Changes the running game: its players, names, thinking time, take-back limit or AI options, and its rule set if
     * there is no {@link #objectionTo} it. The size, opening and time control stay.
     */
    CompletableFuture<Ruling<Snapshot>> change(UnaryOperator<GameSettings.Builder> change);

    /** Why the moves so far could not go on under that rule set; empty if they can. */
    Optional<String> objectionTo(String ruleId);

    /** Ends the game by an arbiter's word, such as a forfeit. */
    CompletableFuture<Ruling<Snapshot>> adjudicate(Outcome outcome);

    /** Closes the game for good: an autosaved game moves to the recent games, and is not offered back. */
    void shelve();

    /** Closes the game. If it is autosaved and unfinished, the next start offers it back. */
    @Override
    void close();
}
