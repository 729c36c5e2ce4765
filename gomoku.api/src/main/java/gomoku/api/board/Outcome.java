package gomoku.api.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a game ended: who won, and why. */
public final class Outcome {
    /** The kinds of ending. Later releases may add to them. */
    public enum Reason {
        /** The winner made a line. */
        LINE,
        /** The loser made a forbidden move. */
        FOUL,
        /** No point is left. */
        FULL_BOARD,
        /** Both sides passed in turn. */
        PASSES,
        /** Another ending that the rule set declares, such as a win by captures. */
        RULE,
        /** The loser's clock ran out. */
        TIME,
        /** The loser gave up. */
        RESIGNATION,
        /** The players agreed on a draw. */
        AGREEMENT,
        /** The loser left, failed or was disqualified. */
        FORFEIT,
        /** An ending off the board that only the explanation names, or one whose kind is not known. */
        OTHER
    }

    private final @Nullable Colour winner;
    private final Reason reason;
    private final Text explanation;
    private final List<Point> points;

    private Outcome(@Nullable Colour winner, Reason reason, Text explanation, List<Point> points) {
        this.winner = winner;
        this.reason = reason;
        this.explanation = explanation;
        this.points = List.copyOf(points);
    }

    /**
     * A win, explained in English by a phrase with no full stop, as files hold it. The usual phrases, such as "five in a
     * row" and "White resigned", are shown in the user's language.
     */
    public static Outcome win(Colour winner, Reason reason, String explanation) {
        return win(winner, reason, Endings.recognise(explanation));
    }

    /** A win with an explanation that has translations of its own. */
    public static Outcome win(Colour winner, Reason reason, Text explanation) {
        return new Outcome(winner, reason, explanation, List.of());
    }

    /** A draw, explained by a phrase with no full stop, such as "the board is full". */
    public static Outcome draw(Reason reason, String explanation) {
        return draw(reason, Endings.recognise(explanation));
    }

    /** A draw with an explanation that has translations of its own. */
    public static Outcome draw(Reason reason, Text explanation) {
        return new Outcome(null, reason, explanation, List.of());
    }

    /** Sets {@link #points()}. */
    public Outcome withPoints(List<Point> decisive) {
        return new Outcome(winner, reason, explanation, decisive);
    }

    /** Empty for a draw. */
    public Optional<Colour> winner() {
        return Optional.ofNullable(winner);
    }

    /** The kind of ending, for programs to tell apart. */
    public Reason reason() {
        return reason;
    }

    /** The ending in words, for people; it may be empty text. */
    public String explanation() {
        return explanation.toString();
    }

    /** The {@link #explanation()} in any language. Files and protocols take the English. */
    public Text explanationText() {
        return explanation;
    }

    /** The stones that decided the game: the winning line from end to end, or the foul. */
    public List<Point> points() {
        return points;
    }

    /** "Black wins", "White wins" or "Draw". */
    public String headline() {
        return winner == null ? tr("Draw") : tr("{0} wins", winner.title());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome that
                && winner == that.winner
                && reason == that.reason
                && explanation.equals(that.explanation)
                && points.equals(that.points);
    }

    @Override
    public int hashCode() {
        return Objects.hash(winner, reason, explanation, points);
    }

    /** The announcement, such as "Black wins: five in a row". */
    @Override
    public String toString() {
        return explanation().isEmpty() ? headline() : tr("{0}: {1}", headline(), explanation);
    }
}
