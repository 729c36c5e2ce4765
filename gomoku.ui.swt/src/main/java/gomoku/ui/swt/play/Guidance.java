package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.board.Outcome;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Reply;
import gomoku.support.ui.Snapshots;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What is going on and what the user can do about it: a headline, a sentence and the buttons.
 *
 * @param footnote stands under the buttons, so that they do not move if it comes later
 */
public record Guidance(Tone tone, String headline, String sentence, List<Reply> replies, String footnote) {
    /** How much attention it asks for. */
    public enum Tone {
        QUIET,
        ASKING,
        PROBLEM,
        WON,
        LOST
    }

    public Guidance(Tone tone, String headline, String sentence, List<Reply> replies) {
        this(tone, headline, sentence, replies, "");
    }

    Guidance withFootnote(String text) {
        return new Guidance(tone, headline, sentence, replies, text);
    }

    /** The result as the people at this screen see it, and in a sentence why. */
    static Guidance ending(Snapshot game, List<Reply> replies) {
        Outcome outcome = game.outcome().orElseThrow();
        String why = outcome.explanation();
        String sentence = why.isEmpty()
                ? ""
                : trc(
                        "a phrase as a sentence",
                        "{0}.",
                        why.substring(0, 1).toUpperCase(Locale.ROOT) + why.substring(1));
        Optional<Seat> winner = outcome.winner().map(game.state()::seatOf);
        Optional<Seat> person = Snapshots.onlyPerson(game.settings());
        if (winner.isPresent() && person.isPresent()) {
            return winner.equals(person)
                    ? new Guidance(Tone.WON, tr("You win!"), sentence, replies)
                    : new Guidance(Tone.LOST, tr("You lose"), sentence, replies);
        }
        Tone tone = winner.filter(game.settings()::isHuman).isPresent() ? Tone.WON : Tone.ASKING;
        return new Guidance(tone, outcome.headline(), sentence, replies);
    }
}
