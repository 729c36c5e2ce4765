package gomoku.verify;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Puts questions to one AI through the runner that games use, and notes whether the answers come in time. */
final class AnswerTimer {
    /** A game allows about as much for an answer to reach its loop. */
    private static final Duration GRACE = Duration.ofMillis(60);

    /** A busy machine can make any one answer late. */
    static final int ATTEMPTS = 3;

    private final Duration moveTime;
    private Optional<Fault> lateness = Optional.empty();
    private Duration slowest = Duration.ZERO;

    AnswerTimer(Duration moveTime) {
        this.moveTime = moveTime;
    }

    /** The AI's answer as the referee judges it; empty if it ran out of time and had none when it was stopped. */
    Optional<Ruling<Action>> ask(AiSession session, Referee referee, GameState state) throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            long start = System.nanoTime();
            Thinking<Action> thinking = session.decide(referee, state, Budget.of(moveTime), thought -> {});
            boolean hasAnswered = answersWithin(thinking, moveTime.plus(GRACE));
            Duration taken = Duration.ofNanos(System.nanoTime() - start);
            if (hasAnswered && taken.compareTo(moveTime.plus(GRACE)) <= 0) {
                Ruling<Action> answer = thinking.answer().join();
                if (answer.isAccepted() && taken.compareTo(slowest) > 0) {
                    slowest = taken;
                }
                return Optional.of(answer);
            }
            thinking.stop();
            Ruling<Action> answer = thinking.answer().join();
            if (lateness.isPresent() || attempt == ATTEMPTS || !session.isOpen()) {
                lateness = lateness.or(() -> Optional.of(late().at(state.position())));
                return Optional.of(answer).filter(Ruling::isAccepted);
            }
        }
    }

    /** Asks for nothing but that the AI does not fail. */
    Ruling<Boolean> offerDraw(AiSession session, Referee referee, GameState state) throws InterruptedException {
        Thinking<Boolean> thinking = session.considerDraw(referee, state, Seat.SECOND, Budget.of(moveTime));
        answersWithin(thinking, moveTime.plus(GRACE));
        thinking.stop();
        return thinking.answer().join();
    }

    Finding finding(String id) {
        if (slowest.isZero() && lateness.isEmpty()) {
            return Finding.Check.TIME.skipped(id, tr("It gave no legal answer to time."));
        }
        String detail = tr(
                "Given {0} ms and {1} ms of grace, its slowest answer took {2} ms.",
                moveTime.toMillis(), GRACE.toMillis(), slowest.toMillis());
        return Finding.Check.TIME.judged(id, lateness, detail);
    }

    static boolean answersWithin(Thinking<?> thinking, Duration time) throws InterruptedException {
        try {
            thinking.answer().get(time.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException e) {
            throw new IllegalStateException("An answer never completes exceptionally", e);
        }
    }

    private Fault late() {
        return new Fault(
                tr(
                        "Given {0} ms, it had not answered after {1} ms.",
                        moveTime.toMillis(), moveTime.plus(GRACE).toMillis()),
                tr("Return the best move so far before turn.elapsed() reaches turn.budget().limit()."));
    }
}
