package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.Finding;
import gomoku.study.analysis.Analyser;
import gomoku.study.analysis.AnalysisResult;
import gomoku.study.analysis.AnalysisTask;
import gomoku.study.threats.WinFinder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The AI and the solver at work on one game, within the time that each position has. */
final class PositionAssessor {

    /** Short proofs must not be lost to a busy machine or to code that is not compiled yet. */
    private static final Duration LEAST_FOR_FOURS = Duration.ofMillis(500);

    /** The turning points of a game are few, and so can be given more time than the other positions. */
    private static final int TURNING_POINT_FACTOR = 3;

    /** A search that a busy machine kept shallower than this is tried again, with twice the time. */
    private static final int LEAST_DEPTH = 3;

    private static final int RETRIES = 3;

    private static final Budget PATIENCE = Budget.of(Duration.ofSeconds(5));

    private final Referee referee;
    private final Analyser ai;
    private final WinFinder wins;
    private final Duration time;
    private final BooleanSupplier cancelled;
    private boolean aiIsReady;

    /** The referee has no opening protocol, so that the AI is asked for a plain move in every position. */
    PositionAssessor(Referee referee, Analyser ai, Solver solver, Duration time, BooleanSupplier cancelled) {
        this.referee = referee;
        this.ai = ai;
        wins = new WinFinder(solver, referee.rules(), cancelled);
        this.time = time;
        this.cancelled = cancelled;
    }

    Ruling<Assessment> assess(Position position) {
        return position.outcome()
                .map(outcome -> Assessment.ended(position.toMove(), outcome))
                .or(() -> forcedWin(position))
                .map(Ruling::accepted)
                .orElseGet(() -> search(position, time.multipliedBy(2).dividedBy(3), RETRIES));
    }

    Optional<Assessment> forcedWin(Position position) {
        Duration forFours = time.compareTo(LEAST_FOR_FOURS) > 0 ? time : LEAST_FOR_FOURS;
        return Optional.of(wins.attack(position, forFours, time.dividedBy(3)))
                .filter(WinFinder.Attack::isWin)
                .map(win -> Assessment.won(
                        position.toMove(),
                        win.means() == Solver.Means.FOURS ? Assessment.Proof.FOURS : Assessment.Proof.THREATS,
                        win.line()));
    }

    /** Whether the side to move loses whatever it plays. */
    Finding defend(Position position) {
        return wins.defend(position, time.multipliedBy(TURNING_POINT_FACTOR));
    }

    /** Whether the move that led to the position has kept that win. */
    Finding keeps(List<Point> win, Position position) {
        return wins.keeps(win, position, time.multipliedBy(TURNING_POINT_FACTOR));
    }

    /** Whether the move is a foul, or leaves the other side a forced win. */
    boolean loses(Position position, Point move) {
        Ruling<GameState> next = referee.apply(referee.start(position), Action.place(move));
        if (next.isRefused()) {
            return true;
        }
        Position after = next.value().position();
        Colour opponent = position.toMove().other();
        return after.outcome()
                .map(outcome -> outcome.winner().equals(Optional.of(opponent)))
                .orElseGet(() -> after.toMove() == opponent && forcedWin(after).isPresent());
    }

    private Ruling<Assessment> search(Position position, Duration limit, int retries) {
        if (!aiIsReady) {
            letAiGetReady(position);
        }
        Ruling<AnalysisResult> result = await(ai.analyse(referee, referee.start(position), Budget.of(limit)));
        if (result.isRefused()) {
            return Ruling.refused(result.refusal());
        }
        Thought last = result.value().best().orElse(null);
        if (last == null || last.winRate().isEmpty()) {
            return Ruling.refused(tr("The strongest AI that is installed gives no win rates."));
        }
        return last.depth() < LEAST_DEPTH && last.winIn().isEmpty() && retries > 0
                ? search(position, limit.multipliedBy(2), retries - 1)
                : Ruling.accepted(assessment(position.toMove(), last));
    }

    /**
     * Asks without hurry, until the first thought. A new AI may answer a hurried question by simpler means, and the
     * step in its win rates when it changes over would look like a mistake in the game.
     */
    private void letAiGetReady(Position position) {
        aiIsReady = await(ai.analyseUntil(referee, referee.start(position), PATIENCE, lines -> true))
                .isAccepted();
    }

    private static Assessment assessment(Colour toMove, Thought thought) {
        int winIn = thought.winIn().orElse(0);
        if (winIn == 0) {
            return new Assessment(toMove, thought.winRate().orElseThrow(), Assessment.Proof.NOTHING, thought.line());
        }
        return winIn > 0
                ? Assessment.won(toMove, Assessment.Proof.WIN, thought.line())
                : Assessment.lost(toMove, thought.line());
    }

    private Ruling<AnalysisResult> await(AnalysisTask task) {
        Ruling<AnalysisResult> none = Ruling.refused(tr("The review was cancelled."));
        try {
            return task.await(cancelled).orElse(none);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            task.stop();
            return none;
        }
    }
}
