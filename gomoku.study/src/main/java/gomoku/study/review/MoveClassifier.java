package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.study.Review;
import gomoku.api.study.Review.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Compares the positions before and after each move, and puts what went wrong into words. */
final class MoveClassifier {
    /** Where nothing is proved, a game is as good as decided at this win rate. */
    private static final double DECIDED = 0.95;

    private record MoveRemark(Kind kind, int step, int moveNumber, Move played, List<Point> better, String sentence)
            implements Review.Remark {}

    private final List<Node> line;
    private final List<Assessment> assessments;

    MoveClassifier(List<Node> line, List<Assessment> assessments) {
        this.line = line;
        this.assessments = assessments;
    }

    List<Review.Remark> remarks(int threshold) {
        List<Review.Remark> remarks = new ArrayList<>();
        int losingStep = losingStep();
        int number = 0;
        for (int step = 1; step < line.size(); step++) {
            Optional<Action> move = line.get(step).action().filter(Action::isMove);
            number += move.isPresent() ? 1 : 0;
            if (!hasAlternative(step)) {
                continue;
            }
            Assessment before = assessments.get(step - 1);
            Move played = new Move(before.toMove(), move.flatMap(Action::point));
            Assessment after = assessments.get(step);
            for (Kind kind : faults(before, after, step == losingStep, threshold)) {
                remarks.add(new MoveRemark(
                        kind, step, number, played, before.best(), sentence(kind, played, before, after)));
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
                && (before.proof() == Assessment.Proof.FOURS || after.winRateOf(mover) < DECIDED)) {
            faults.add(Kind.MISSED_WIN);
        }
        if (losing) {
            faults.add(Kind.LOSING_MOVE);
        }
        boolean allowsWin = after.isWonBy(mover.other()) && !before.isProved();
        if (faults.isEmpty()
                && (allowsWin || percent(before.winRate()) - percent(after.winRateOf(mover)) >= threshold)) {
            faults.add(Kind.MISTAKE);
        }
        return faults;
    }

    /**
     * The move after which the loser never had another chance; 0 if the game is undecided or was lost all along. In a
     * game that looked hopeless from its start, that is the move that allowed the forced win.
     */
    private int losingStep() {
        Assessment end = assessments.get(assessments.size() - 1);
        Colour winner = end.winRateOf(Colour.BLACK) > 0.5 ? Colour.BLACK : Colour.WHITE;
        int hopeless = lastTurn(winner, at -> at.winRateOf(winner) >= DECIDED);
        return hopeless > 0 ? hopeless : lastTurn(winner, at -> at.isWonBy(winner));
    }

    /** The move of the loser from which the condition holds to the end; 0 if there is none to blame. */
    private int lastTurn(Colour winner, Predicate<Assessment> decided) {
        int step = assessments.size();
        while (step > 0 && decided.test(assessments.get(step - 1))) {
            step--;
        }
        return step > 0 && step < line.size() && assessments.get(step - 1).toMove() != winner && hasAlternative(step)
                ? step
                : 0;
    }

    private boolean hasAlternative(int step) {
        Assessment before = assessments.get(step - 1);
        return !before.best().isEmpty()
                && line.get(step)
                        .action()
                        .filter(Action::isMove)
                        .filter(move -> !before.recommends(move.point()))
                        .isPresent();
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
                    percent(before.winRate()), percent(after.winRateOf(before.toMove())));
        }
        return after.best().isEmpty()
                ? tr("it gives {0} the game", opponent.title())
                : tr(
                        "it gives {0} {1} starting at {2}",
                        opponent.title(), after.winInWords(), after.best().get(0));
    }

    private static long percent(double winRate) {
        return Math.round(100 * winRate);
    }
}
