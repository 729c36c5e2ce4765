package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the move that lost a game, and says which it was, or why there is none. */
final class LosingMove {
    private final GameReview review;
    private final int last;

    /** The side that stands worse at the end. */
    private final Colour loser;

    LosingMove(GameReview review) {
        this.review = review;
        last = review.line().size() - 1;
        loser = review.after(last).winRateOf(Colour.BLACK) > 0.5 ? Colour.WHITE : Colour.BLACK;
    }

    /**
     * The step of the loser's last move that had an alternative which holds. In a game that looked hopeless from its
     * start, that is the move that allowed the forced win.
     */
    OptionalInt step() {
        if (endedOtherwise()) {
            return OptionalInt.empty();
        }
        return IntStream.of(hopelessFrom(), fromWhich(at -> at.isWonBy(loser.other())))
                .filter(step -> step <= last && review.hasAlternative(step))
                .filter(step -> review.after(step - 1).toMove() == loser)
                .findFirst();
    }

    String sentence() {
        OptionalInt losing = step();
        if (review.firstStep() == 0) {
            return losing.isPresent() ? blame(losing.getAsInt()) : whyNone();
        }
        String stopped = tr(
                "The review was stopped, and covers only what follows move {0}.",
                review.moveNumber(review.firstStep()));
        return losing.isPresent() ? tr("{0} {1}", stopped, blame(losing.getAsInt())) : stopped;
    }

    private String blame(int step) {
        int number = review.moveNumber(step);
        String blame = tr("{0} lost the game at move {1}.", loser.title(), number);
        if (step + 2 > last) {
            return blame;
        }
        boolean proved = fromWhich(at -> at.isWonBy(loser.other())) <= step + 1;
        return tr(
                "{0} {1}",
                blame,
                proved
                        ? tr("By move {0} the position was already lost: no move holds.", number + 2)
                        : tr(
                                "By move {0} the position was as good as lost: no move was found that holds.",
                                number + 2));
    }

    private String whyNone() {
        Assessment end = review.after(last);
        Optional<Colour> winner = review.result().flatMap(Outcome::winner);
        if (review.result().isPresent() && winner.isEmpty()) {
            return tr("There is no losing move: the game was drawn.");
        }
        if (winner.isPresent() && (endedOtherwise() || hopelessFrom() > last)) {
            Colour beaten = winner.get().other();
            return tr(
                    "There is no losing move: the game ended off the board, when {0} still had a win rate of {1}%.",
                    beaten.title(), end.percentOf(beaten));
        }
        if (hopelessFrom() > last) {
            return tr(
                    "There is no losing move: the game is still open, with a win rate of {0}% for Black.",
                    end.percentOf(Colour.BLACK));
        }
        int number = review.moveNumber(hopelessFrom());
        return number == 0
                ? tr("There is no losing move: {0} was already as good as lost at the start.", loser.title())
                : tr(
                        "There is no losing move: {0} was already as good as lost after move {1}, which is not judged.",
                        loser.title(), number);
    }

    /** Whether the side that stands worse did not lose, as when the other ran out of time. */
    private boolean endedOtherwise() {
        return review.result()
                .filter(result -> !result.winner().equals(Optional.of(loser.other())))
                .isPresent();
    }

    private int hopelessFrom() {
        return fromWhich(at -> at.isHopelessFor(loser));
    }

    /** The step from which the condition holds to the end; one past the last if it does not hold there. */
    private int fromWhich(Predicate<Assessment> condition) {
        int step = last + 1;
        while (step > review.firstStep() && condition.test(review.after(step - 1))) {
            step--;
        }
        return step;
    }
}
