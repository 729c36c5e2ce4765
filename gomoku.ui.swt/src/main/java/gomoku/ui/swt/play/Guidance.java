package gomoku.ui.swt.play;

import static gomoku.api.text.Text.trc;

import gomoku.api.board.Outcome;
import gomoku.api.ui.Reply;
import java.util.List;
import java.util.Locale;

/** What is going on and what the user can do about it: a headline, a sentence and the buttons. */
public record Guidance(Tone tone, String headline, String sentence, List<Reply> replies) {
    /** How much attention it asks for. */
    public enum Tone {
        QUIET,
        ASKING,
        PROBLEM
    }

    /** The result, and in a sentence why. */
    static Guidance ending(Outcome outcome, List<Reply> replies) {
        String why = outcome.explanation();
        String sentence = why.isEmpty()
                ? ""
                : trc(
                        "a phrase as a sentence",
                        "{0}.",
                        why.substring(0, 1).toUpperCase(Locale.ROOT) + why.substring(1));
        return new Guidance(Tone.ASKING, outcome.headline(), sentence, replies);
    }
}
