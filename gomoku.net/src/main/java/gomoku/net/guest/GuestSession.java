package gomoku.net.guest;

import gomoku.api.Subscription;
import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.clock.Durations;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.net.play.RequestHandler;
import gomoku.net.play.SessionGame;
import gomoku.net.play.SessionLoop;
import gomoku.net.wire.Connection;
import gomoku.net.wire.Message;
import gomoku.net.wire.PlayerRequest;
import gomoku.net.wire.StateMessage;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A guest's side of the game: the last state, and the requests that await a reply. On the loop's thread. */
final class GuestSession implements RequestHandler {
    private static final int MOST_UNANSWERED = 64;

    private final SessionLoop loop;
    private final Subscription plugins;
    private final CompletableFuture<Optional<Text>> firstState = new CompletableFuture<>();
    private final Map<Long, Pending> unanswered = new LinkedHashMap<>();
    private final Set<String> heard = new LinkedHashSet<>();
    private @Nullable Connection connection;
    private Duration grace = Duration.ZERO;
    private Subscription graceTimer = () -> {};
    private long lastId;

    private record Pending(PlayerRequest request, Consumer<Optional<Text>> reply) {}

    GuestSession(SessionLoop loop, Catalog catalog, BoardService boards) {
        this.loop = loop;
        plugins = catalog.subscribe(() -> loop.execute(() -> reviewPlugins(boards)));
    }

    /** Completes with the first state, or with why there will be none. */
    CompletableFuture<Optional<Text>> firstState() {
        return firstState;
    }

    /** Any thread may ask. */
    boolean hasJoined() {
        return firstState.isDone() && firstState.join().isEmpty();
    }

    void connect(Connection fresh, Duration hostsGrace) {
        if (loop.farewell().isPresent()) {
            fresh.close();
            return;
        }
        connection = fresh;
        grace = hostsGrace;
        graceTimer.close();
        loop.setMayClaim(false);
        unanswered.forEach((id, asked) -> fresh.send(asked.request().toMessage(id)));
    }

    void disconnect() {
        connection = null;
        if (!hasJoined() || loop.farewell().isPresent()) {
            return;
        }
        showWaiting(Text.of("The connection to the host is lost. The game is paused while it is tried again."));
        graceTimer = loop.after(grace, () -> {
            if (loop.ownSeat().isPresent() && loop.snapshot().outcome().isEmpty()) {
                loop.setMayClaim(true);
                showWaiting(loop.snapshot().problemText().orElse(Text.verbatim("")));
            } else {
                end(Text.of("The host did not come back."));
            }
        });
    }

    void see(StateMessage message, Optional<Seat> seat) {
        if (loop.farewell().isEmpty()) {
            loop.show(message, seat, Optional.empty())
                    .ifPresentOrElse(
                            why -> end(Text.of(
                                    "The host's game does not follow the rules as this machine knows them: {0}", why)),
                            () -> firstState.complete(Optional.empty()));
        }
    }

    void replied(long id, Optional<Text> refusal) {
        Optional.ofNullable(unanswered.remove(id))
                .ifPresent(asked -> asked.reply().accept(refusal));
    }

    void hear(String id, NetworkGame.Remark remark) {
        if (heard.add(id)) {
            loop.hear(remark);
        }
        if (heard.size() > 2 * SessionLoop.REMARKS_KEPT) {
            heard.remove(heard.iterator().next());
        }
    }

    /** There will be no more connections. */
    void end(Text reason) {
        if (loop.farewell().isPresent()) {
            return;
        }
        loop.setFarewell(reason);
        plugins.close();
        loop.setMayClaim(false);
        graceTimer.close();
        if (connection != null) {
            connection.close();
        }
        if (hasJoined()) {
            show(present().closed(reason));
        }
        firstState.complete(Optional.of(reason));
        // The host's answer to declining a rematch is to close the connection.
        unanswered
                .values()
                .forEach(asked -> asked.reply().accept(Optional.of(reason).filter(why -> !declines(asked.request()))));
        unanswered.clear();
    }

    @Override
    public void submit(PlayerRequest request, Consumer<Optional<Text>> reply) {
        if (loop.farewell().isPresent()) {
            reply.accept(loop.farewell());
        } else if (request.kind() == PlayerRequest.Kind.CLAIM && connection == null) {
            reply.accept(claim());
        } else if (unanswered.size() == MOST_UNANSWERED) {
            reply.accept(Optional.of(Text.of("Too much is already waiting for the host's answer.")));
        } else {
            unanswered.put(++lastId, new Pending(request, reply));
            if (connection != null) {
                connection.send(request.toMessage(lastId));
            }
        }
    }

    @Override
    public CompletableFuture<?> leave(boolean forGood) {
        CompletableFuture<Boolean> said = CompletableFuture.completedFuture(true);
        if (connection != null && (forGood || loop.snapshot().outcome().isPresent())) {
            said = connection.finish(Message.of("bye"));
            connection = null;
        }
        end(SessionGame.CLOSED);
        return said;
    }

    /** With the host gone, the claim is only this guest's own word, for its own record. */
    private Optional<Text> claim() {
        if (!loop.mayClaim()) {
            return Optional.of(
                    Text.of("The game can be claimed once the host has been away for {0}.", Durations.format(grace)));
        }
        Colour own = loop.snapshot().state().colourOf(loop.ownSeat().orElseThrow());
        loop.setMayClaim(false);
        show(present()
                .endedBy(Outcome.win(
                        own,
                        Outcome.Reason.FORFEIT,
                        Text.of("{0} did not come back", own.other().titleText()))));
        end(Text.of("The host did not come back."));
        return Optional.empty();
    }

    private static boolean declines(PlayerRequest request) {
        return request.kind() == PlayerRequest.Kind.NO_REMATCH || request.kind() == PlayerRequest.Kind.DECLINE;
    }

    /** The game may have been waiting for its rule set here. Connecting again brings the host's state afresh. */
    private void reviewPlugins(BoardService boards) {
        if (connection == null || !hasJoined() || loop.snapshot().status() != Snapshot.Status.WAITING) {
            return;
        }
        GameSettings game = loop.snapshot().settings();
        if (boards.referee(game.ruleId(), game.openingId(), game.size()).isAccepted()) {
            connection.close();
        }
    }

    private void showWaiting(Text why) {
        show(present().waiting(why));
    }

    /** The game as it is shown, with the clocks as they stand now. */
    private StateMessage present() {
        return StateMessage.of(loop.snapshot(), Optional.empty());
    }

    private void show(StateMessage message) {
        loop.show(message, loop.ownSeat(), Optional.empty());
    }
}
