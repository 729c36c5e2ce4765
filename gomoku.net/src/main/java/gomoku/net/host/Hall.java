package gomoku.net.host;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.clock.Durations;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.net.play.Authority;
import gomoku.net.play.SeatedGame;
import gomoku.net.play.Stage;
import gomoku.net.tls.Secrets;
import gomoku.net.wire.Hello;
import gomoku.net.wire.Message;
import gomoku.net.wire.Request;
import gomoku.net.wire.Texts;
import gomoku.net.wire.View;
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

/** Who is at the host's table: the guest who holds the seat, present or away, and the watchers. On the stage's thread. */
final class Hall implements Authority {
    private static final int MOST_WATCHERS = 64;
    private static final int REPLIES_KEPT = 1024;

    private final Stage stage;
    private final Terms terms;
    private final Chat chat;
    private final Set<Member> watchers = new LinkedHashSet<>();
    private final Map<String, Optional<Text>> replies = new LinkedHashMap<>();
    private final Queue<Runnable> untilReturn = new ArrayDeque<>();
    private volatile Ticket ticket;
    private Match match;
    private @Nullable Member player;
    private String playerSession = "";
    private Subscription grace = () -> {};
    private Runnable closeDoor = () -> {};
    private @Nullable Snapshot published;

    Hall(Stage stage, Terms terms, Ticket ticket, Game game) {
        this.stage = stage;
        this.terms = terms;
        this.ticket = ticket;
        chat = new Chat(stage, this::members);
        match = follow(game);
    }

    void open(Door door) {
        closeDoor = door::close;
        if (!isSeatFree()) {
            awaitReturn();
        }
        publish();
        door.open();
    }

    /** Any thread may ask. */
    boolean holdsSeat(Hello hello) {
        return Secrets.digest(hello.key()).equals(ticket.guest());
    }

    void admit(Member member) {
        Hello hello = member.hello();
        // Two programs may share a home folder, and so a key: a second one does not unseat the first.
        boolean isBack = hello.role() != Hello.Role.WATCH
                && holdsSeat(hello)
                && (hello.session().equals(playerSession) || (player == null && !match.isOver()));
        boolean isSeatOpen = isSeatFree() || (player == null && match.isOver());
        Optional<Text> objection = stage.farewell().or(() -> terms.objectionTo(hello));
        if (objection.isPresent()) {
            dismiss(member, objection.get());
        } else if (isBack) {
            seat(member);
        } else if (hello.isReturning()) {
            dismiss(member, Text.of("The host no longer keeps your seat: the game was claimed, or is over."));
        } else if (hello.role() != Hello.Role.WATCH && isSeatOpen) {
            startMatch(member);
        } else if (hello.role() == Hello.Role.PLAY) {
            dismiss(member, Text.of("The seat is taken."));
        } else if (watchers.size() == MOST_WATCHERS) {
            dismiss(member, Text.of("The game already has {0} watchers.", MOST_WATCHERS));
        } else {
            watchers.add(member);
            welcome(member);
            member.show(view(match.snapshot(), Optional.empty()), Optional.empty());
            chat.announce(Text.of("{0} is watching.", member.title()));
        }
    }

    /** A request that is sent again after a cut gets the first reply again, and is not carried out twice. */
    void receive(Member member, long id, Request request) {
        if (members().noneMatch(member::equals)) {
            return;
        }
        String name = member.hello().session() + "/" + id;
        Optional<Text> refusal = replies.containsKey(name) ? replies.get(name) : serve(member, request);
        replies.put(name, refusal);
        if (replies.size() > REPLIES_KEPT) {
            replies.remove(replies.keySet().iterator().next());
        }
        member.reply(id, refusal);
    }

    /** The guest has said goodbye. */
    void release(Member member) {
        if (member.equals(player)) {
            player = null;
            match.forfeitIfBegun(match.hostSeat().other());
            chat.announce(Text.of("{0} has left.", member.title()));
            freeSeat();
        }
    }

    /** The connection has ended, with or without a goodbye. */
    void lose(Member member) {
        watchers.remove(member);
        chat.forget(member);
        if (member.equals(player) && stage.farewell().isEmpty()) {
            player = null;
            awaitReturn();
            publish();
        }
    }

    @Override
    public void submit(Request request, Consumer<Optional<Text>> reply) {
        if (stage.farewell().isPresent()) {
            reply.accept(stage.farewell());
        } else if (request.kind() == Request.Kind.SAY) {
            reply.accept(chat.say(Texts.name(ticket.hostName()), request.text()));
        } else if (player != null) {
            reply.accept(play(match.hostSeat(), request));
        } else if (isSeatFree()) {
            reply.accept(Optional.of(Text.of("There is no other player yet.")));
        } else if (request.kind() == Request.Kind.CLAIM || request.kind() == Request.Kind.NO_REMATCH) {
            reply.accept(giveUpOnPlayer());
        } else {
            untilReturn.add(() -> submit(request, reply));
        }
    }

    @Override
    public CompletableFuture<?> part(boolean forGood) {
        closeDoor.run();
        if (forGood && player != null) {
            match.forfeitIfBegun(match.hostSeat());
        }
        stage.setFarewell(SeatedGame.CLOSED);
        endAbsence();
        Snapshot last = match.snapshot();
        stage.show(
                View.of(last, Optional.empty()).closed(SeatedGame.CLOSED),
                Optional.of(match.hostSeat()),
                Optional.of(last.record()));
        // Without a word, the guests take it for a cut line and wait for the host to come back.
        boolean isDone = forGood || match.isOver() || isSeatFree();
        match.close(isDone);
        if (!isDone) {
            members().forEach(member -> member.link().close());
        }
        return CompletableFuture.allOf(members()
                .map(member -> member.dismiss(Text.of("The host has closed the game.")))
                .toArray(CompletableFuture<?>[]::new));
    }

    private Optional<Text> serve(Member member, Request request) {
        boolean isPlayer = member.equals(player);
        if (request.kind() == Request.Kind.SAY) {
            return chat.sayAs(
                    member, isPlayer ? member.title() : Text.of("{0} (watching)", member.title()), request.text());
        }
        return isPlayer
                ? play(match.hostSeat().other(), request)
                : Optional.of(Text.of("You are only watching this game."));
    }

    private Optional<Text> play(Seat seat, Request request) {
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

    private void startMatch(Member member) {
        Ticket next = ticket.withGuest(Secrets.digest(member.hello().key()));
        Ruling<Game> game = terms.newGame(next, Optional.of(member.name()));
        if (game.isRefused()) {
            dismiss(member, Text.of("The host cannot start a game: {0}", game.refusalText()));
            return;
        }
        if (!isSeatFree()) {
            freeSeat();
        }
        match.close(true);
        match = follow(game.value());
        ticket = next;
        chat.announce(Text.of("{0} has joined.", member.title()));
        seat(member);
    }

    private void seat(Member member) {
        if (player != null) {
            player.link().close();
        }
        player = member;
        playerSession = member.hello().session();
        match.setAway(false);
        welcome(member);
        endAbsence();
    }

    private void welcome(Member member) {
        member.link().send(Message.of("welcome").with("grace", ticket.grace().toMillis()));
        chat.welcome(member);
    }

    private void awaitReturn() {
        match.setAway(true);
        grace = stage.after(ticket.grace(), () -> {
            if (match.isOver()) {
                freeSeat();
            } else {
                stage.setMayClaim(true);
                publish();
            }
        });
    }

    private Optional<Text> giveUpOnPlayer() {
        if (!match.isOver() && !stage.mayClaim()) {
            return Optional.of(Text.of(
                    "The game can be claimed once the other player has been away for {0}.",
                    Durations.format(ticket.grace())));
        }
        match.forfeit(match.hostSeat().other(), loser -> Text.of("{0} did not come back", loser));
        freeSeat();
        return Optional.empty();
    }

    private void freeSeat() {
        match.setAway(true);
        ticket = ticket.withGuest("");
        playerSession = "";
        endAbsence();
    }

    private void endAbsence() {
        grace.close();
        stage.setMayClaim(false);
        publish();
        List<Runnable> held = List.copyOf(untilReturn);
        untilReturn.clear();
        held.forEach(Runnable::run);
    }

    private Match follow(Game game) {
        return new Match(game, ticket.hostSeat(), () -> stage.execute(this::publishChanges));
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
        View view = view(now, match.takeNotice());
        if (player != null) {
            player.show(view, Optional.of(match.hostSeat().other()));
        }
        stage.show(view, Optional.of(match.hostSeat()), Optional.of(now.record()));
        watchers.forEach(watcher -> watcher.show(view, Optional.empty()));
    }

    private View view(Snapshot now, Optional<Text> notice) {
        View view = View.of(now, notice);
        if (isSeatFree()) {
            return view.waiting(
                    match.isOver()
                            ? Text.of("Waiting for a new player to join.")
                            : Text.of("Waiting for a player to join."));
        }
        return player == null && !match.isOver()
                ? view.waiting(Text.of(
                        "The connection to {0} is lost. The game is paused until they are back.",
                        Texts.name(now.name(match.hostSeat().other()))))
                : view;
    }

    private boolean isSeatFree() {
        return ticket.guest().isEmpty();
    }

    private Stream<Member> members() {
        return Stream.concat(Stream.ofNullable(player), watchers.stream());
    }

    private static void dismiss(Member member, Text reason) {
        var unused = member.dismiss(reason);
    }
}
