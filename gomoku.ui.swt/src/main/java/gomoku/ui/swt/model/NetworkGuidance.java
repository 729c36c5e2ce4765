package gomoku.ui.swt.model;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Outcome;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The guidance that only a network game needs: waiting, the end of the connection, and the end of the game. */
final class NetworkGuidance {
    private NetworkGuidance() {}

    /** Empty while the usual guidance will do. */
    static Optional<Guidance> of(Bench bench) {
        Session session = bench.desk().session();
        return session.networkGame()
                .filter(far -> !session.isLookingBack())
                .flatMap(far -> session.ownSnapshot().flatMap(game -> of(bench, far, game)));
    }

    private static Optional<Guidance> of(Bench bench, NetworkGame far, Snapshot game) {
        Desk desk = bench.desk();
        Reply leave = new Reply(tr("Leave"), desk.starter()::startAgain);
        if (far.farewell().isPresent()) {
            return Optional.of(new Guidance(
                    game.outcome().isPresent() ? Guidance.Tone.ASKING : Guidance.Tone.PROBLEM,
                    game.outcome().map(Outcome::toString).orElse(tr("The connection has ended")),
                    far.farewell().get(),
                    List.of(new Reply(tr("New game"), leave.action()))));
        }
        if (game.status() == Snapshot.Status.WAITING) {
            return Optional.of(waiting(bench, far, game, leave));
        }
        if (game.status() != Snapshot.Status.OVER || game.proposal().isPresent()) {
            return Optional.empty();
        }
        List<Reply> replies = new ArrayList<>();
        far.ownSeat().ifPresent(seat -> {
            replies.add(new Reply(tr("Rematch"), () -> desk.session().send(live -> live.offerRematch(seat))));
            replies.add(new Reply(tr("No rematch"), () -> desk.session().send(live -> far.declineRematch())));
        });
        replies.add(leave);
        Guidance ending = Guidance.ending(desk, game);
        return Optional.of(new Guidance(ending.tone(), ending.headline(), ending.sentence(), replies));
    }

    private static Guidance waiting(Bench bench, NetworkGame far, Snapshot game, Reply leave) {
        Desk desk = bench.desk();
        List<String> lines = new ArrayList<>(game.problem().stream().toList());
        List<Reply> replies = new ArrayList<>();
        if (far.mayClaim()) {
            replies.add(new Reply(tr("Claim the game"), () -> desk.session().send(live -> far.claim())));
        }
        far.invitation().ifPresent(invitation -> {
            lines.add(tr("Address: {0}", invitation.address()));
            lines.add(tr("Code: {0}", invitation.code()));
            replies.add(new Reply(tr("Copy the invitation"), () -> new Connections(bench).copy(invitation)));
        });
        replies.add(leave);
        // A host waits for the next guest as soon as the last has gone, but the result must still be told.
        String headline = game.outcome().map(Outcome::toString).orElse(tr("Waiting"));
        return new Guidance(Guidance.Tone.ASKING, headline, String.join("\n", lines), replies);
    }
}
