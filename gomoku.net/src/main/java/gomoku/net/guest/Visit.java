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
import gomoku.net.play.Authority;
import gomoku.net.play.SeatedGame;
import gomoku.net.play.Stage;
import gomoku.net.wire.Link;
import gomoku.net.wire.Message;
import gomoku.net.wire.Request;
import gomoku.net.wire.View;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A guest's side of the game: the last view, and the requests that await a reply. On the stage's thread. */
final class Visit implements Authority {
    private static final int MOST_UNANSWERED = 64;

    private final Stage stage;
    private final Subscription plugins;
    private final CompletableFuture<Optional<Text>> arrival = new CompletableFuture<>();
    private final Map<Long, Asked> unanswered = new LinkedHashMap<>();
    private final Set<String> heard = new LinkedHashSet<>();
    private @Nullable Link link;
    private Duration grace = Duration.ZERO;
    private Subscription graceTimer = () -> {};
    private long lastId;

    private record Asked(Request request, Consumer<Optional<Text>> reply) {}

    Visit(Stage stage, Catalog catalog, BoardService boards) {
        this.stage = stage;
        plugins = catalog.subscribe(() -> stage.execute(() -> reviewPlugins(boards)));
    }

    /** Completes with the first view, or with why there will be none. */
    CompletableFuture<Optional<Text>> arrival() {
        return arrival;
    }

    /** Any thread may ask. */
    boolean hasArrived() {
        return arrival.isDone() && arrival.join().isEmpty();
    }

    void connect(Link fresh, Duration hostsGrace) {
        if (stage.farewell().isPresent()) {
            fresh.close();
            return;
        }
        link = fresh;
        grace = hostsGrace;
        graceTimer.close();
        stage.setMayClaim(false);
        unanswered.forEach((id, asked) -> fresh.send(asked.request().toMessage(id)));
    }

    void disconnect() {
        link = null;
        if (!hasArrived() || stage.farewell().isPresent()) {
            return;
        }
        showWaiting(Text.of("The connection to the host is lost. The game is paused while it is tried again."));
        graceTimer = stage.after(grace, () -> {
            if (stage.ownSeat().isPresent() && stage.snapshot().outcome().isEmpty()) {
                stage.setMayClaim(true);
                showWaiting(stage.snapshot().problemText().orElse(Text.verbatim("")));
            } else {
                end(Text.of("The host did not come back."));
            }
        });
    }

    void see(View view, Optional<Seat> seat) {
        if (stage.farewell().isEmpty()) {
            stage.show(view, seat, Optional.empty())
                    .ifPresentOrElse(
                            why -> end(Text.of(
                                    "The host's game does not follow the rules as this machine knows them: {0}", why)),
                            () -> arrival.complete(Optional.empty()));
        }
    }

    void replied(long id, Optional<Text> refusal) {
        Optional.ofNullable(unanswered.remove(id))
                .ifPresent(asked -> asked.reply().accept(refusal));
    }

    void hear(String id, NetworkGame.Remark remark) {
        if (heard.add(id)) {
            stage.hear(remark);
        }
        if (heard.size() > 2 * Stage.REMARKS_KEPT) {
            heard.remove(heard.iterator().next());
        }
    }

    /** There will be no more connections. */
    void end(Text reason) {
        if (stage.farewell().isPresent()) {
            return;
        }
        stage.setFarewell(reason);
        plugins.close();
        stage.setMayClaim(false);
        graceTimer.close();
        if (link != null) {
            link.close();
        }
        if (hasArrived()) {
            show(present().closed(reason));
        }
        arrival.complete(Optional.of(reason));
        // The host's answer to declining a rematch is to close the connection.
        unanswered
                .values()
                .forEach(asked -> asked.reply().accept(Optional.of(reason).filter(why -> !declines(asked.request()))));
        unanswered.clear();
    }

    @Override
    public void submit(Request request, Consumer<Optional<Text>> reply) {
        if (stage.farewell().isPresent()) {
            reply.accept(stage.farewell());
        } else if (request.kind() == Request.Kind.CLAIM && link == null) {
            reply.accept(claim());
        } else if (unanswered.size() == MOST_UNANSWERED) {
            reply.accept(Optional.of(Text.of("Too much is already waiting for the host's answer.")));
        } else {
            unanswered.put(++lastId, new Asked(request, reply));
            if (link != null) {
                link.send(request.toMessage(lastId));
            }
        }
    }

    @Override
    public CompletableFuture<?> part(boolean forGood) {
        CompletableFuture<Boolean> said = CompletableFuture.completedFuture(true);
        if (link != null && (forGood || stage.snapshot().outcome().isPresent())) {
            said = link.finish(Message.of("bye"));
            link = null;
        }
        end(SeatedGame.CLOSED);
        return said;
    }

    /** With the host gone, the claim is only this guest's own word, for its own record. */
    private Optional<Text> claim() {
        if (!stage.mayClaim()) {
            return Optional.of(
                    Text.of("The game can be claimed once the host has been away for {0}.", Durations.format(grace)));
        }
        Colour own = stage.snapshot().state().colourOf(stage.ownSeat().orElseThrow());
        stage.setMayClaim(false);
        show(present()
                .endedBy(Outcome.win(
                        own,
                        Outcome.Reason.FORFEIT,
                        Text.of("{0} did not come back", own.other().titleText()))));
        end(Text.of("The host did not come back."));
        return Optional.empty();
    }

    private static boolean declines(Request request) {
        return request.kind() == Request.Kind.NO_REMATCH || request.kind() == Request.Kind.DECLINE;
    }

    /** The game may have been waiting for its rule set here. Connecting again brings the host's view afresh. */
    private void reviewPlugins(BoardService boards) {
        if (link == null || !hasArrived() || stage.snapshot().status() != Snapshot.Status.WAITING) {
            return;
        }
        GameSettings game = stage.snapshot().settings();
        if (boards.referee(game.ruleId(), game.openingId(), game.size()).isAccepted()) {
            link.close();
        }
    }

    private void showWaiting(Text why) {
        show(present().waiting(why));
    }

    /** The game as it is shown, with the clocks as they stand now. */
    private View present() {
        return View.of(stage.snapshot(), Optional.empty());
    }

    private void show(View view) {
        stage.show(view, stage.ownSeat(), Optional.empty());
    }
}
