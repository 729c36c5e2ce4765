package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import java.util.List;

/** Take-backs, offers, resigning and pausing. The engine has the rules for them; this says who is speaking. */
final class Manners {
    private final Console console;
    private final Table table;

    Manners(Console console, Table table) {
        this.console = console;
        this.table = table;
    }

    List<Verb> verbs() {
        return List.of(
                Verb.bare("undo", Text.of("Take back your last move. A person must agree."), this::takeBack),
                Verb.bare(
                        "redo",
                        Text.of("Play again what was taken back."),
                        () -> table.request(table.game().redo())),
                Verb.bare(
                        "draw",
                        Text.of("Offer a draw."),
                        () -> table.request(table.game().offerDraw(speaker()))),
                Verb.bare(
                        "resign",
                        Text.of("Give up the game."),
                        () -> table.request(table.game().resign(speaker()))),
                Verb.bare(
                        "rematch",
                        Text.of("Offer another game with the colours exchanged."),
                        () -> table.request(table.game().offerRematch(speaker()))),
                Verb.bare(
                        "pause",
                        Text.of("Stop the clocks."),
                        () -> table.request(table.game().pause())),
                Verb.bare(
                        "continue",
                        Text.of("End a pause, or give an AI that failed another try."),
                        () -> table.request(table.game().resume())));
    }

    /** Answers the offer that stands, or else the question whether to play again. */
    void answer(boolean yes) {
        Snapshot now = table.snapshot();
        if (now.proposal().isPresent()) {
            answer(now.proposal().get(), yes);
        } else if (now.status() != Snapshot.Status.OVER) {
            console.say(tr("There is no question to answer."));
        } else if (table.remote().isPresent()) {
            NetworkGame game = table.remote().get();
            table.request(yes ? game.offerRematch(speaker()) : game.declineRematch());
        } else if (yes) {
            // The question was put to everyone at the keyboard, so one yes is the consent of both.
            table.accept(table.game().offerRematch(speaker()).join())
                    .flatMap(Snapshot::proposal)
                    .ifPresent(offer -> answer(offer, true));
        } else {
            table.leave();
        }
    }

    private void answer(Proposal proposal, boolean yes) {
        table.request(table.game().answer(proposal.from().other(), proposal, yes));
    }

    private void takeBack() {
        table.request(table.game().takeBack(table.snapshot().takeBackSeat().orElseGet(this::speaker)));
    }

    private Seat speaker() {
        return table.snapshot().speakingSeat().orElse(Seat.FIRST);
    }
}
