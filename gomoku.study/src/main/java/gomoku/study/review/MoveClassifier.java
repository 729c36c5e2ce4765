package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.study.Review;
import gomoku.api.study.Review.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Compares the positions before and after each move, and puts what went wrong into words. */
final class MoveClassifier {
    private record MoveRemark(Kind kind, int step, int moveNumber, Move played, List<Point> better, String sentence)
            implements Review.Remark {}

    private MoveClassifier() {}

    static List<Review.Remark> remarks(GameReview review, int threshold) {
        List<Review.Remark> remarks = new ArrayList<>();
        OptionalInt losingStep = new LosingMove(review).step();
        for (int step = 1; step < review.line().size(); step++) {
            if (!review.hasAlternative(step)) {
                continue;
            }
            Assessment before = review.after(step - 1);
            Assessment after = review.after(step);
            Move played =
                    new Move(before.toMove(), review.line().get(step).action().flatMap(Action::point));
            for (Kind kind : faults(before, after, losingStep.equals(OptionalInt.of(step)), threshold)) {
                String sentence = sentence(kind, played, before, after);
                remarks.add(new MoveRemark(kind, step, review.moveNumber(step), played, before.best(), sentence));
            }
        }
        return List.copyOf(remarks);
    }

    private static List<Kind> faults(Assessment before, Assessment after, boolean losing, int threshold) {
        Colour mover = before.toMove();
        List<Kind> faults = new ArrayList<>();
        // A long win may be kept by a move that was too hard to prove, so the win rate has a say.
        if (before.isWonBy(mover)
                && !after.isWonBy(mover)
                && (before.proof() == Assessment.Proof.FOURS || !after.isHopelessFor(mover.other()))) {
            faults.add(Kind.MISSED_WIN);
        }
        if (losing) {
            faults.add(Kind.LOSING_MOVE);
        }
        boolean allowsWin = after.isWonBy(mover.other()) && !before.isProved();
        if (faults.isEmpty() && (allowsWin || before.percentOf(mover) - after.percentOf(mover) >= threshold)) {
            faults.add(Kind.MISTAKE);
        }
        return faults;
    }

    private static String sentence(Kind kind, Move played, Assessment before, Assessment after) {
        Colour mover = played.colour();
        String move = tr(
                "{0}'s {1}", mover.title(), played.point().map(Point::toString).orElse(tr("pass")));
        Point better = before.best().get(0);
        String harm = harm(before, after);
        return switch (kind) {
            case MISSED_WIN -> tr("{0} had {1} starting at {2}.", mover.title(), before.winInWords(), better);
            case LOSING_MOVE ->
                before.isWonBy(mover)
                        ? tr("{0} is the losing move: {1}.", move, harm)
                        : tr("{0} is the losing move: {1}. Better was {2}.", move, harm, better);
            case MISTAKE -> tr("{0} is a mistake: {1}. Better was {2}.", move, harm, better);
        };
    }

    private static String harm(Assessment before, Assessment after) {
        Colour opponent = before.toMove().other();
        if (!after.isWonBy(opponent)) {
            return tr(
                    "the win rate falls from {0}% to {1}%",
                    before.percentOf(before.toMove()), after.percentOf(before.toMove()));
        }
        return after.best().isEmpty()
                ? tr("it gives {0} the game", opponent.title())
                : tr(
                        "it gives {0} {1} starting at {2}",
                        opponent.title(), after.winInWords(), after.best().get(0));
    }
}
