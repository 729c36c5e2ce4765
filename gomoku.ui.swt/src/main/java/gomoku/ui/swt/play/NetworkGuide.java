package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.ui.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The guidance that only a network game needs: waiting, the end of the connection, and the end of the game. */
record NetworkGuide(GameSession session, GameStarter starter, Consumer<NetworkGame.Invitation> copy) {

    /** Empty while the usual guidance will do. */
    Optional<Guidance> guidance() {
        return session.networkGame()
                .filter(far -> !session.isLookingBack())
                .flatMap(far -> session.ownSnapshot().flatMap(game -> of(far, game)));
    }

    private Optional<Guidance> of(NetworkGame far, Snapshot game) {

        Reply leave = new Reply(tr("Leave"), starter::startAgain);
        if (far.farewell().isPresent()) {
            List<Reply> anew = List.of(new Reply(tr("New game"), leave.action()));
            return Optional.of(
                    game.outcome().isPresent()
                            ? Guidance.ending(game, anew)
                                    .withFootnote(far.farewell().get())
                            : new Guidance(
                                    Guidance.Tone.PROBLEM,
                                    tr("The connection has ended"),
                                    far.farewell().get(),
                                    anew));
        }
        if (game.status() == Snapshot.Status.WAITING) {
            return Optional.of(waiting(far, game, leave));
        }
        if (game.status() != Snapshot.Status.OVER || game.proposal().isPresent()) {
            return Optional.empty();
        }
        List<Reply> replies = new ArrayList<>();
        far.ownSeat().ifPresent(seat -> {
            replies.add(new Reply(tr("Rematch"), () -> session.send(live -> live.offerRematch(seat))));
            replies.add(new Reply(tr("No rematch"), () -> session.send(live -> far.declineRematch())));
        });
        replies.add(leave);
        return Optional.of(Guidance.ending(game, replies));
    }

    private Guidance waiting(NetworkGame far, Snapshot game, Reply leave) {

        List<String> lines = new ArrayList<>(game.problem().stream().toList());
        List<Reply> replies = new ArrayList<>();
        if (far.mayClaim()) {
            replies.add(new Reply(tr("Claim the game"), () -> session.send(live -> far.claim())));
        }
        far.invitation().ifPresent(invitation -> {
            lines.add(tr("Address: {0}", invitation.address()));
            lines.add(tr("Code: {0}", invitation.code()));
            replies.add(new Reply(tr("Copy the invitation"), () -> copy.accept(invitation)));
        });
        replies.add(leave);
        // A host waits for the next guest as soon as the last has gone, but the result must still be told.
        return game.outcome().isPresent()
                ? Guidance.ending(game, replies).withFootnote(String.join("\n", lines))
                : new Guidance(Guidance.Tone.ASKING, tr("Waiting"), String.join("\n", lines), replies);
    }
}
