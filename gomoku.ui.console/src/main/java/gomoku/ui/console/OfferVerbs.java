package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import java.util.List;

/** Take-backs, offers, resigning and pausing. The engine has the rules for them; this says who is speaking. */
final class OfferVerbs {
    private final Console console;
    private final CurrentGame current;

    OfferVerbs(Console console, CurrentGame current) {
        this.console = console;
        this.current = current;
    }

    List<Verb> verbs() {
        return List.of(
                Verb.bare("undo", Text.of("Take back your last move. A person must agree."), this::takeBack),
                Verb.bare(
                        "redo",
                        Text.of("Play again what was taken back."),
                        () -> current.request(current.game().redo())),
                Verb.bare(
                        "draw",
                        Text.of("Offer a draw."),
                        () -> current.request(current.game().offerDraw(speaker()))),
                Verb.bare(
                        "resign",
                        Text.of("Give up the game."),
                        () -> current.request(current.game().resign(speaker()))),
                Verb.bare(
                        "rematch",
                        Text.of("Offer another game with the colours exchanged."),
                        () -> current.request(current.game().offerRematch(speaker()))),
                Verb.bare(
                        "pause",
                        Text.of("Stop the clocks."),
                        () -> current.request(current.game().pause())),
                Verb.bare(
                        "continue",
                        Text.of("End a pause, or give an AI that failed another try."),
                        () -> current.request(current.game().resume())));
    }

    /** Answers the offer that stands, or else the question whether to play again. */
    void answer(boolean yes) {
        Snapshot now = current.snapshot();
        if (now.proposal().isPresent()) {
            answer(now.proposal().get(), yes);
        } else if (now.status() != Snapshot.Status.OVER) {
            console.say(tr("There is no question to answer."));
        } else if (current.remote().isPresent()) {
            NetworkGame game = current.remote().get();
            current.request(yes ? game.offerRematch(speaker()) : game.declineRematch());
        } else if (yes) {
            // The question was put to everyone at the keyboard, so one yes is the consent of both.
            current.accept(current.game().offerRematch(speaker()).join())
                    .flatMap(Snapshot::proposal)
                    .ifPresent(offer -> answer(offer, true));
        } else {
            current.leave();
        }
    }

    private void answer(Proposal proposal, boolean yes) {
        current.request(current.game().answer(proposal.from().other(), proposal, yes));
    }

    private void takeBack() {
        current.request(
                current.game().takeBack(current.snapshot().takeBackSeat().orElseGet(this::speaker)));
    }

    private Seat speaker() {
        return current.snapshot().speakingSeat().orElse(Seat.FIRST);
    }
}
