package gomoku.ui.swt.play;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.record.GameRecord;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** A review that goes backwards only as far as the losing move, which is usually near the end. */
final class QuickReview {
    /** Enough for a casual game's mistakes. Checking a narrow escape takes fifty times as long, and a child is waiting. */
    static final Duration TIME_PER_MOVE = Duration.ofMillis(50);

    private static final int STEPS_PER_ROUND = 3;

    /** Before a move that is blamed, the loser must have had this win rate, or an earlier move may be the real cause. */
    private static final double FAIR_CHANCE = 0.2;

    private QuickReview() {}

    static Ruling<Review> of(Reviewer reviewer, GameRecord game, DoubleConsumer progress, BooleanSupplier cancelled) {
        int steps = game.line().size();
        GameRecord reviewed = game;
        int done = 0;
        while (true) {
            double goal = (done + STEPS_PER_ROUND - 0.5) / steps;
            AtomicBoolean isThere = new AtomicBoolean();
            Ruling<Review> round = reviewer.reviewUntil(
                    reviewed,
                    TIME_PER_MOVE,
                    part -> {
                        progress.accept(part);
                        isThere.compareAndSet(false, part >= goal);
                    },
                    () -> isThere.get() || cancelled.getAsBoolean());
            if (round.isRefused() || cancelled.getAsBoolean() || isEnough(round.value())) {
                return round;
            }
            done = Math.max(done + 1, steps - round.value().firstStep());
            reviewed = round.value().writeInto(game, Reviewer.USUAL_THRESHOLD);
        }
    }

    private static boolean isEnough(Review review) {
        return review.firstStep() == 0
                || review.remarks(Reviewer.USUAL_THRESHOLD).stream()
                        .filter(remark ->
                                remark.kind() == Review.Kind.LOSING_MOVE && remark.step() > review.firstStep())
                        .anyMatch(remark -> {
                            double black = review.winRates().get(remark.step() - 1);
                            return (remark.played().colour() == Colour.BLACK ? black : 1 - black) >= FAIR_CHANCE;
                        });
    }
}
