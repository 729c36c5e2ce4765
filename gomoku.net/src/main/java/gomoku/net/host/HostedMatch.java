package gomoku.net.host;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.game.Game;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.net.wire.PlayerRequest;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/**
 * The games against one guest, on the engine's loop, in which both seats are people's. Each request is waited for, so
 * that the next is judged by the seats as they then are: a rematch exchanges them.
 */
final class HostedMatch {
    private final Game game;
    private final Seat firstHostSeat;
    private final AtomicReference<Optional<Text>> notice = new AtomicReference<>(Optional.empty());
    private final Subscription changes;
    private boolean isPausedByAPlayer;

    HostedMatch(Game game, Seat firstHostSeat, Runnable onChange) {
        this.game = game;
        this.firstHostSeat = firstHostSeat;
        changes = game.subscribe(snapshot -> {
            if (snapshot.noticeText().isPresent()) {
                notice.set(snapshot.noticeText());
            }
            onChange.run();
        });
    }

    Snapshot snapshot() {
        return game.snapshot();
    }

    /** The notice that no state has carried yet. */
    Optional<Text> takeNotice() {
        return notice.getAndSet(Optional.empty());
    }

    boolean isOver() {
        return snapshot().outcome().isPresent();
    }

    Seat hostSeat() {
        return snapshot().gameNumber() % 2 == 1 ? firstHostSeat : firstHostSeat.other();
    }

    /** Stops the clocks while the guest is away, and lets them run again unless a player has paused the game. */
    void setAway(boolean isAway) {
        (isAway || isPausedByAPlayer ? game.pause() : game.resume()).join();
    }

    /** A game in which nothing was played is nobody's loss. */
    void forfeitIfBegun(Seat seat) {
        if (snapshot().state().actionCount() > 0) {
            forfeit(seat, loser -> Text.of("{0} left the game", loser));
        }
    }

    void forfeit(Seat seat, UnaryOperator<Text> explanation) {
        Colour loser = snapshot().state().colourOf(seat);
        game.adjudicate(Outcome.win(loser.other(), Outcome.Reason.FORFEIT, explanation.apply(loser.titleText())))
                .join();
    }

    Optional<Text> apply(Seat seat, PlayerRequest request) {
        Snapshot now = snapshot();
        if (request.game() != now.gameNumber()) {
            return Optional.of(Text.of("That was meant for an earlier game."));
        }
        Ruling<Snapshot> ruling = switch (request.kind()) {
            case ACT -> act(seat, request, now);
            case TAKE_BACK -> game.takeBack(seat).join();
            case DRAW -> game.offerDraw(seat).join();
            case REMATCH -> game.offerRematch(seat).join();
            case RESIGN -> game.resign(seat).join();
            case PAUSE -> game.pause().join();
            case RESUME -> game.resume().join();
            case ACCEPT, DECLINE -> answer(seat, request, now);
            case NO_REMATCH -> isOver() ? Ruling.accepted(now) : Ruling.refused(Text.of("The game is not over."));
            case CLAIM -> Ruling.refused(Text.of("The other player is still here."));
            case SAY -> Ruling.refused(Text.of("That is not part of the game."));
        };
        isPausedByAPlayer = snapshot().status() == Snapshot.Status.PAUSED;
        return ruling.isRefused() ? Optional.of(ruling.refusalText()) : Optional.empty();
    }

    /** Whether granting the request would mean that these two play no more. */
    boolean isEndedBy(PlayerRequest request) {
        return request.kind() == PlayerRequest.Kind.NO_REMATCH
                || (request.kind() == PlayerRequest.Kind.DECLINE
                        && snapshot()
                                .proposal()
                                .filter(offer -> offer.kind() == Proposal.Kind.REMATCH)
                                .isPresent());
    }

    void close(boolean forGood) {
        changes.close();
        if (forGood) {
            game.shelve();
        } else {
            game.close();
        }
    }

    /** The actions stand in for the turn token, because they outlast a restart of the host. */
    private Ruling<Snapshot> act(Seat seat, PlayerRequest request, Snapshot now) {
        if (!request.after().equals(now.state().actions())) {
            return Ruling.refused(Text.of("The game has moved on since then."));
        }
        return Action.parse(request.text())
                .map(action -> game.act(seat, now.token(), action).join())
                .orElse(Ruling.refused(Text.of("That is not a move.")));
    }

    private Ruling<Snapshot> answer(Seat seat, PlayerRequest request, Snapshot now) {
        return now.proposal()
                .filter(offer -> offer.serial() == request.serial())
                .map(offer -> game.answer(seat, offer, request.kind() == PlayerRequest.Kind.ACCEPT)
                        .join())
                .orElse(Ruling.refused(Text.of("That offer no longer stands.")));
    }
}
