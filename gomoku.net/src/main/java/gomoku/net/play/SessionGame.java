package gomoku.net.play;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Outcome;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.net.tls.Secrets;
import gomoku.net.wire.PlayerRequest;
import gomoku.net.wire.PlayerRequest.Kind;
import gomoku.net.wire.WireText;
import gomoku.support.guard.GuardedListener;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A network game as a front end holds it. Every call becomes a request for this machine's own seat. */
public final class SessionGame implements NetworkGame {
    public static final Text CLOSED = Text.of("The game is closed.");

    private static final Text FIXED = Text.of("The players and rules of a network game cannot be changed.");

    private final SessionLoop loop;
    private final RequestHandler handler;
    private final Credentials credentials;
    private final AtomicBoolean isLeaving = new AtomicBoolean();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    /** Who the host is. The fingerprint is the whole one. */
    public record Credentials(Optional<Invitation> invitation, String fingerprint, boolean isVerified) {}

    public SessionGame(SessionLoop loop, RequestHandler handler, Credentials credentials) {
        this.loop = loop;
        this.handler = handler;
        this.credentials = credentials;
    }

    /** Completes when the game is closed and the last words to the other end are out. */
    public CompletableFuture<Boolean> closed() {
        return closed;
    }

    @Override
    public Optional<Invitation> invitation() {
        return credentials.invitation();
    }

    @Override
    public String fingerprint() {
        return Secrets.shorten(credentials.fingerprint());
    }

    @Override
    public boolean isVerified() {
        return credentials.isVerified();
    }

    @Override
    public Optional<Seat> ownSeat() {
        return loop.ownSeat();
    }

    @Override
    public boolean mayClaim() {
        return loop.mayClaim();
    }

    @Override
    public Optional<String> farewell() {
        return loop.farewell().map(Text::toString);
    }

    @Override
    public Snapshot snapshot() {
        return loop.snapshot();
    }

    @Override
    public Subscription subscribe(Consumer<Snapshot> listener) {
        return loop.subscribe(GuardedListener.of(listener, GuardedListener.ONLY_LOG));
    }

    @Override
    public Subscription listen(Consumer<Remark> listener) {
        return loop.listen(GuardedListener.of(listener, GuardedListener.ONLY_LOG));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> say(String text) {
        String line = WireText.plain(text, WireText.LONGEST_CHAT + 1);
        return submit(new PlayerRequest(Kind.SAY, 0, List.of(), line, 0));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> act(Seat seat, long token, Action action) {
        Snapshot now = snapshot();
        return token == now.token()
                ? submitFor(
                        seat,
                        new PlayerRequest(
                                Kind.ACT, now.gameNumber(), now.state().actions(), action.toString(), 0))
                : refuse(Text.of("The game has moved on since then."));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> takeBack(Seat seat) {
        return submitFor(seat, request(Kind.TAKE_BACK));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> resign(Seat seat) {
        return submitFor(seat, request(Kind.RESIGN));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> offerDraw(Seat seat) {
        return submitFor(seat, request(Kind.DRAW));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> offerRematch(Seat seat) {
        return submitFor(seat, request(Kind.REMATCH));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> answer(Seat seat, Proposal proposal, boolean accept) {
        Kind kind = accept ? Kind.ACCEPT : Kind.DECLINE;
        return submitFor(seat, new PlayerRequest(kind, snapshot().gameNumber(), List.of(), "", proposal.serial()));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> pause() {
        return submit(request(Kind.PAUSE));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> resume() {
        return submit(request(Kind.RESUME));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> claim() {
        return submit(request(Kind.CLAIM));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> declineRematch() {
        return submit(request(Kind.NO_REMATCH));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> redo() {
        return refuse(Text.of("In a network game, moves that were taken back must be played again."));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> change(UnaryOperator<GameSettings.Builder> change) {
        return refuse(FIXED);
    }

    @Override
    public Optional<String> objectionTo(String ruleId) {
        return Optional.of(FIXED.toString());
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> adjudicate(Outcome outcome) {
        return refuse(Text.of("A network game has no arbiter."));
    }

    @Override
    public void shelve() {
        leave(true);
    }

    @Override
    public void close() {
        leave(false);
    }

    private void leave(boolean forGood) {
        if (!isLeaving.getAndSet(true)) {
            loop.execute(() -> {
                var unused = handler.leave(forGood).whenComplete((said, failure) -> closed.complete(true));
                loop.close();
            });
        }
    }

    private PlayerRequest request(Kind kind) {
        return PlayerRequest.of(kind, snapshot().gameNumber());
    }

    private CompletableFuture<Ruling<Snapshot>> submitFor(Seat seat, PlayerRequest request) {
        if (ownSeat().isEmpty()) {
            return refuse(Text.of("You are only watching this game."));
        }
        return ownSeat().get() == seat ? submit(request) : refuse(Text.of("That is the other player's seat."));
    }

    private CompletableFuture<Ruling<Snapshot>> submit(PlayerRequest request) {
        CompletableFuture<Ruling<Snapshot>> answer = new CompletableFuture<>();
        Consumer<Optional<Text>> reply = refusal ->
                answer.complete(refusal.map(Ruling::<Snapshot>refused).orElseGet(() -> Ruling.accepted(snapshot())));
        return loop.offer(() -> handler.submit(request, reply)) ? answer : refuse(CLOSED);
    }

    private static CompletableFuture<Ruling<Snapshot>> refuse(Text reason) {
        return CompletableFuture.completedFuture(Ruling.refused(reason));
    }
}
