package gomoku.net.host;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.clock.Durations;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.net.play.RequestHandler;
import gomoku.net.play.SessionGame;
import gomoku.net.play.SessionLoop;
import gomoku.net.tls.Secrets;
import gomoku.net.wire.Connection;
import gomoku.net.wire.Hello;
import gomoku.net.wire.Message;
import gomoku.net.wire.PlayerRequest;
import gomoku.net.wire.StateMessage;
import gomoku.net.wire.WireText;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The host's side of the game: the guest who holds the seat, present or away, and the watchers. On the loop's thread. */
final class HostSession implements RequestHandler {
    private static final int MOST_WATCHERS = 64;
    private static final int REPLIES_KEPT = 1024;

    private final SessionLoop loop;
    private final HostConditions conditions;
    private final Chat chat;
    private final Set<GuestConnection> watchers = new LinkedHashSet<>();
    private final Map<String, Optional<Text>> replies = new LinkedHashMap<>();
    private final Queue<Runnable> untilReturn = new ArrayDeque<>();
    private volatile HostState state;
    private HostedMatch match;
    private volatile @Nullable GuestConnection player;
    private String playerSession = "";
    private Subscription grace = () -> {};
    private Runnable closeAcceptor = () -> {};
    private @Nullable Snapshot published;

    HostSession(SessionLoop loop, HostConditions conditions, HostState state, Game game) {
        this.loop = loop;
        this.conditions = conditions;
        this.state = state;
        chat = new Chat(loop, this::guests);
        match = follow(game);
    }

    void open(Acceptor acceptor) {
        closeAcceptor = acceptor::close;
        if (!isSeatFree()) {
            awaitReturn();
        }
        publish();
        acceptor.open();
    }

    /** Any thread may ask. */
    boolean holdsSeat(Hello hello) {
        return Secrets.digest(hello.key()).equals(state.guest());
    }

    /** The connection on which another run of this guest's program holds the seat. It may be dead. Any thread may ask. */
    Optional<Connection> rivalOf(Hello hello) {
        return Optional.ofNullable(player)
                .filter(seated -> hello.role() != Hello.Role.WATCH
                        && holdsSeat(hello)
                        && !seated.hello().session().equals(hello.session()))
                .map(GuestConnection::connection);
    }

    void admit(GuestConnection guest) {
        Hello hello = guest.hello();
        if (player != null && rivalOf(hello).filter(Connection::isClosed).isPresent()) {
            lose(player);
        }
        // Two programs may share a home folder, and so a key: a second one does not unseat the first.
        boolean isBack = hello.role() != Hello.Role.WATCH
                && holdsSeat(hello)
                && (hello.session().equals(playerSession) || (player == null && !match.isOver()));
        boolean isSeatOpen = isSeatFree() || (player == null && match.isOver());
        Optional<Text> objection = loop.farewell().or(() -> conditions.objectionTo(hello));
        if (objection.isPresent()) {
            dismiss(guest, objection.get());
        } else if (isBack) {
            seat(guest);
        } else if (hello.isReturning()) {
            dismiss(guest, Text.of("The host no longer keeps your seat: the game was claimed, or is over."));
        } else if (hello.role() != Hello.Role.WATCH && isSeatOpen) {
            startMatch(guest);
        } else if (hello.role() == Hello.Role.PLAY) {
            dismiss(guest, Text.of("The seat is taken."));
        } else if (watchers.size() == MOST_WATCHERS) {
            dismiss(guest, Text.of("The game already has {0} watchers.", MOST_WATCHERS));
        } else {
            watchers.add(guest);
            welcome(guest);
            guest.show(message(match.snapshot(), Optional.empty()), Optional.empty());
            chat.announce(Text.of("{0} is watching.", guest.title()));
        }
    }

    /** A request that is sent again after a cut gets the first reply again, and is not carried out twice. */
    void receive(GuestConnection guest, long id, PlayerRequest request) {
        if (guests().noneMatch(guest::equals)) {
            return;
        }
        String name = guest.hello().session() + "/" + id;
        Optional<Text> refusal = replies.containsKey(name) ? replies.get(name) : serve(guest, request);
        replies.put(name, refusal);
        if (replies.size() > REPLIES_KEPT) {
            replies.remove(replies.keySet().iterator().next());
        }
        guest.reply(id, refusal);
    }

    /** The guest has said goodbye. */
    void release(GuestConnection guest) {
        if (guest.equals(player)) {
            player = null;
            match.forfeitIfBegun(match.hostSeat().other());
            chat.announce(Text.of("{0} has left.", guest.title()));
            freeSeat();
        }
    }

    /** The connection has ended, with or without a goodbye. */
    void lose(GuestConnection guest) {
        watchers.remove(guest);
        chat.forget(guest);
        if (guest.equals(player) && loop.farewell().isEmpty()) {
            player = null;
            awaitReturn();
            publish();
        }
    }

    @Override
    public void submit(PlayerRequest request, Consumer<Optional<Text>> reply) {
        if (loop.farewell().isPresent()) {
            reply.accept(loop.farewell());
        } else if (request.kind() == PlayerRequest.Kind.SAY) {
            reply.accept(chat.say(WireText.name(state.hostName()), request.text()));
        } else if (player != null) {
            reply.accept(play(match.hostSeat(), request));
        } else if (isSeatFree()) {
            reply.accept(Optional.of(Text.of("There is no other player yet.")));
        } else if (request.kind() == PlayerRequest.Kind.CLAIM || request.kind() == PlayerRequest.Kind.NO_REMATCH) {
            reply.accept(giveUpOnPlayer());
        } else {
            untilReturn.add(() -> submit(request, reply));
        }
    }

    @Override
    public CompletableFuture<?> leave(boolean forGood) {
        closeAcceptor.run();
        if (forGood && player != null) {
            match.forfeitIfBegun(match.hostSeat());
        }
        loop.setFarewell(SessionGame.CLOSED);
        endAbsence();
        Snapshot last = match.snapshot();
        loop.show(
                StateMessage.of(last, Optional.empty()).closed(SessionGame.CLOSED),
                Optional.of(match.hostSeat()),
                Optional.of(last.record()));
        // Without a word, the guests take it for a cut connection and wait for the host to come back.
        boolean isDone = forGood || match.isOver() || isSeatFree();
        match.close(isDone);
        if (!isDone) {
            guests().forEach(guest -> guest.connection().close());
        }
        return CompletableFuture.allOf(guests().map(guest -> guest.dismiss(Text.of("The host has closed the game.")))
                .toArray(CompletableFuture<?>[]::new));
    }

    private Optional<Text> serve(GuestConnection guest, PlayerRequest request) {
        boolean isPlayer = guest.equals(player);
        if (request.kind() == PlayerRequest.Kind.SAY) {
            return chat.sayAs(
                    guest, isPlayer ? guest.title() : Text.of("{0} (watching)", guest.title()), request.text());
        }
        return isPlayer
                ? play(match.hostSeat().other(), request)
                : Optional.of(Text.of("You are only watching this game."));
    }

    private Optional<Text> play(Seat seat, PlayerRequest request) {
        boolean isLast = match.isEndedBy(request);
        Optional<Text> refusal = match.apply(seat, request);
        if (refusal.isEmpty() && isLast && player != null) {
            dismiss(player, Text.of("There will be no rematch."));
            player = null;
            freeSeat();
        }
        publishChanges();
        return refusal;
    }

    private void startMatch(GuestConnection guest) {
        HostState next = state.withGuest(Secrets.digest(guest.hello().key()));
        Ruling<Game> game = conditions.newGame(next, Optional.of(guest.name()));
        if (game.isRefused()) {
            dismiss(guest, Text.of("The host cannot start a game: {0}", game.refusalText()));
            return;
        }
        if (!isSeatFree()) {
            freeSeat();
        }
        match.close(true);
        match = follow(game.value());
        state = next;
        chat.announce(Text.of("{0} has joined.", guest.title()));
        seat(guest);
    }

    private void seat(GuestConnection guest) {
        if (player != null) {
            player.connection().close();
        }
        player = guest;
        playerSession = guest.hello().session();
        match.setAway(false);
        welcome(guest);
        endAbsence();
    }

    private void welcome(GuestConnection guest) {
        guest.connection()
                .send(Message.of("welcome").with("grace", state.grace().toMillis()));
        chat.welcome(guest);
    }

    private void awaitReturn() {
        match.setAway(true);
        grace = loop.after(state.grace(), () -> {
            if (match.isOver()) {
                freeSeat();
            } else {
                loop.setMayClaim(true);
                publish();
            }
        });
    }

    private Optional<Text> giveUpOnPlayer() {
        if (!match.isOver() && !loop.mayClaim()) {
            return Optional.of(Text.of(
                    "The game can be claimed once the other player has been away for {0}.",
                    Durations.format(state.grace())));
        }
        match.forfeit(match.hostSeat().other(), loser -> Text.of("{0} did not come back", loser));
        freeSeat();
        return Optional.empty();
    }

    private void freeSeat() {
        match.setAway(true);
        state = state.withGuest("");
        playerSession = "";
        endAbsence();
    }

    private void endAbsence() {
        grace.close();
        loop.setMayClaim(false);
        publish();
        List<Runnable> held = List.copyOf(untilReturn);
        untilReturn.clear();
        held.forEach(Runnable::run);
    }

    private HostedMatch follow(Game game) {
        return new HostedMatch(game, state.hostSeat(), () -> loop.execute(this::publishChanges));
    }

    @SuppressWarnings("ReferenceEquality") // The loop makes one snapshot for each change.
    private void publishChanges() {
        if (match.snapshot() != published) {
            publish();
        }
    }

    private void publish() {
        Snapshot now = match.snapshot();
        published = now;
        StateMessage message = message(now, match.takeNotice());
        if (player != null) {
            player.show(message, Optional.of(match.hostSeat().other()));
        }
        loop.show(message, Optional.of(match.hostSeat()), Optional.of(now.record()));
        watchers.forEach(watcher -> watcher.show(message, Optional.empty()));
    }

    private StateMessage message(Snapshot now, Optional<Text> notice) {
        StateMessage message = StateMessage.of(now, notice);
        if (isSeatFree()) {
            return message.waiting(
                    match.isOver()
                            ? Text.of("Waiting for a new player to join.")
                            : Text.of("Waiting for a player to join."));
        }
        return player == null && !match.isOver()
                ? message.waiting(Text.of(
                        "The connection to {0} is lost. The game is paused until they are back.",
                        WireText.name(now.name(match.hostSeat().other()))))
                : message;
    }

    private boolean isSeatFree() {
        return state.guest().isEmpty();
    }

    private Stream<GuestConnection> guests() {
        return Stream.concat(Stream.ofNullable(player), watchers.stream());
    }

    private static void dismiss(GuestConnection guest, Text reason) {
        var unused = guest.dismiss(reason);
    }
}
