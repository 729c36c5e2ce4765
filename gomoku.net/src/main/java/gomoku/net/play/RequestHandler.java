package gomoku.net.play;

import gomoku.api.text.Text;
import gomoku.net.wire.PlayerRequest;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Whoever decides on this end's requests: the host itself, or the way to it. Called on the loop's thread. */
public interface RequestHandler {
    /** Tells {@code reply} why the request was refused, or nothing, once the loop shows what it led to. */
    void submit(PlayerRequest request, Consumer<Optional<Text>> reply);

    /**
     * Ends the connections, and completes when the last words are out.
     *
     * @param forGood whether to give up the seat, and with it a game in progress
     */
    CompletableFuture<?> leave(boolean forGood);
}
