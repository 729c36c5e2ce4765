package gomoku.api.net;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A game with a seat on another machine, whose player is {@link GameSettings#REMOTE}. Its conditions cannot be changed.
 * {@link #shelve()} leaves it for good, which loses a game in progress; after {@link #close()} the seat is kept.
 */
@ProviderType
public interface NetworkGame extends Game {
    /** A line of chat, as plain text. The speaker is empty text when the game itself tells who came or left. */
    record Remark(String speaker, String text) {}

    /** What the host passes on: {@code link} holds it all, and the address and code can be typed. */
    record Invitation(String link, String address, String code) {}

    /** Empty for a guest. */
    Optional<Invitation> invitation();

    /** The start of the host's certificate fingerprint, for two people to compare. */
    String fingerprint();

    /** Whether the host is known to be the one who invited: false for a guest who typed the address. */
    boolean isVerified();

    /** This machine's seat in the present game; empty for a watcher. */
    Optional<Seat> ownSeat();

    /** Whether hints and analysis would be unfair now. */
    default boolean barsAdvice() {
        return ownSeat().isPresent()
                && farewell().isEmpty()
                && snapshot().outcome().isEmpty();
    }

    /** Sends a line of chat to everyone in the game. */
    CompletableFuture<Ruling<Snapshot>> say(String text);

    /** Sends the recent remarks and then each new one. The listener must not block. */
    Subscription listen(Consumer<Remark> listener);

    /** Whether the other player has been away for the whole grace period. A snapshot is sent when that comes about. */
    boolean mayClaim();

    /** Wins the game of a player who stays away. */
    CompletableFuture<Ruling<Snapshot>> claim();

    /** Says, once the game is over, that there will be no rematch. The host then waits for a new player. */
    CompletableFuture<Ruling<Snapshot>> declineRematch();

    /** Why the connection has ended for good, if it has. A snapshot is sent when it does. */
    Optional<String> farewell();
}
