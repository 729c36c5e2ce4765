package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.study.ForcedFoul;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.Finding;
import gomoku.study.analysis.Analyser;
import gomoku.study.analysis.AnalysisResult;
import gomoku.study.analysis.AnalysisTask;
import gomoku.study.memory.ResultMemory;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * The AI and the solver at work on one game. An <em>effort</em> is a multiple of the time for a move, and is handed on
 * as a number of nodes, so that a busy machine makes a review slower and no worse.
 */
final class PositionSearch {
    /** The review cannot go on: it was cancelled, or the AI failed. */
    static final class Aborted extends Exception {
        private static final long serialVersionUID = 1;

        Aborted(String cause) {
            super(cause);
        }

        String reason() {
            return String.valueOf(getMessage());
        }
    }

    private record Query(Position position, Set<Point> excluded, double effort) {}

    /** About what the engine does on one core. */
    private static final int NODES_PER_MILLISECOND = 500;

    private static final int LEAST_NODES = 2_000;

    /** The solver counts no nodes for its callers, but asks whether to stop about this often. */
    private static final int NODES_PER_POLL = 32;

    private static final int NODES_FOR_FOURS = 200_000;

    /** A new AI may answer a hurried question by simpler means, whose win rates do not compare with its later ones. */
    private static final Duration TIME_TO_START = Duration.ofSeconds(5);

    private static final Duration LEAST_TIME = Duration.ofSeconds(1);

    private final Referee referee;
    private final Analyser ai;
    private final Solver solver;
    private final ResultMemory memory;
    private final Duration time;
    private final int patience;
    private final BooleanSupplier cancelled;
    private final Map<Query, Assessment> answers = new HashMap<>();
    private Duration allowance = TIME_TO_START;

    /** The referee has no opening protocol, so that the AI is asked for a plain move in every position. */
    PositionSearch(
            Referee referee,
            Analyser ai,
            Solver solver,
            ResultMemory memory,
            Duration time,
            int patience,
            BooleanSupplier cancelled) {
        this.referee = referee;
        this.ai = ai;
        this.solver = solver;
        this.memory = memory;
        this.time = time;
        this.patience = patience;
        this.cancelled = cancelled;
    }

    Assessment assess(Position position, double effort) throws Aborted {
        return assessWithout(position, Set.of(), effort);
    }

    /** How the position stands if those moves may not be played. Some other point must be vacant. */
    Assessment assessWithout(Position position, Set<Point> excluded, double effort) throws Aborted {
        if (position.outcome().isPresent()) {
            return Assessment.ended(position.toMove(), position.outcome().get());
        }
        Query query = new Query(position, Set.copyOf(excluded), effort);
        Assessment answer = answers.get(query);
        if (answer == null) {
            Optional<Assessment> win = excluded.isEmpty() ? forcedWin(position, effort / 2) : Optional.empty();
            answer = win.isPresent() ? win.get() : search(query);
            if (excluded.isEmpty() && !answer.isProved() && isForcedBlock(position, answer.move())) {
                // An AI spends no time on a forced move, so a four would put every loss beyond its sight.
                answer = assessMove(position, answer.move().orElseThrow(), effort);
            }
            answers.put(query, answer);
        }
        return answer;
    }

    /** How the mover stands after that move. */
    Assessment assessMove(Position position, Point move, double effort) throws Aborted {
        Ruling<GameState> next = referee.apply(referee.start(position), Action.place(move));
        return next.isRefused()
                ? Assessment.lost(position.toMove(), List.of(move))
                : assess(next.value().position(), effort).before(position.toMove(), Optional.of(move));
    }

    /** A win of the side to move by fours, or else by threats. */
    Optional<Assessment> forcedWin(Position position, double effort) throws Aborted {
        Finding fours = solver.attack(referee.rules(), position, Solver.Means.FOURS, after(NODES_FOR_FOURS));
        Finding win = fours.isWin()
                ? fours
                : solver.attack(referee.rules(), position, Solver.Means.THREATS, after(nodes(effort)));
        abortIfCancelled();
        if (!win.isWin()) {
            return Optional.empty();
        }
        memory.rememberWin(referee, position, win.line());
        Assessment.Proof means = fours.isWin() ? Assessment.Proof.FOURS : Assessment.Proof.THREATS;
        return Optional.of(upToAnyFoul(position, Assessment.won(position.toMove(), means, win.line())));
    }

    /** A win that rests on a foul ends with the four, and not with a move of no meaning in place of the block. */
    private Assessment upToAnyFoul(Position position, Assessment win) {
        return ForcedFoul.in(referee, position, win.best())
                .filter(foul -> !foul.line().isEmpty())
                .map(foul -> Assessment.won(position.toMove(), Assessment.Proof.FOUL, foul.line()))
                .orElse(win);
    }

    /** A loss of the side to move to threats, whatever it plays. */
    Optional<Assessment> forcedLoss(Position position, double effort) throws Aborted {
        Finding defence = solver.defend(referee.rules(), position, after(nodes(effort)));
        abortIfCancelled();
        return defence.isWin() ? Optional.of(Assessment.lost(position.toMove(), defence.line())) : Optional.empty();
    }

    /** The move, and its mirror images in a position that is symmetrical. */
    List<Point> equivalents(Position position, Point move) {
        if (FoulRules.of(referee.rules()).isEmpty()) {
            return List.of(move);
        }
        return PositionKey.of(referee.rules().id(), position).ownSymmetries().stream()
                .map(symmetry -> symmetry.apply(move, position.board().size()))
                .toList();
    }

    private boolean isForcedBlock(Position position, Optional<Point> move) {
        Optional<Colour> opponent = Optional.of(position.toMove().other());
        return move.map(point -> referee.follow(referee.start(position), Action.place(point), opponent))
                .filter(Ruling::isAccepted)
                .flatMap(taken -> taken.value().position().outcome())
                .filter(outcome -> outcome.winner().equals(opponent))
                .isPresent();
    }

    private Assessment search(Query query) throws Aborted {
        Position position = query.position();
        long nodes = nodes(query.effort());
        Budget budget = Budget.of(allowance.plusMillis(patience * nodes / NODES_PER_MILLISECOND))
                .withNodes(nodes);
        allowance = LEAST_TIME;
        if (!query.excluded().isEmpty()) {
            budget = budget.withSearchMoves(position.board().vacantPoints().stream()
                    .filter(point -> !query.excluded().contains(point))
                    .toList());
        }
        Thought best = await(ai.analyse(referee, referee.start(position), budget))
                .best()
                .filter(thought -> thought.winRate().isPresent())
                .orElseThrow(() -> new Aborted(tr("The strongest AI that is installed gives no win rates.")));
        Assessment found = Assessment.of(position.toMove(), best);
        return found.isWonBy(position.toMove()) ? upToAnyFoul(position, found) : found;
    }

    private AnalysisResult await(AnalysisTask task) throws Aborted {
        try {
            Ruling<AnalysisResult> result = task.await(cancelled).orElseThrow(PositionSearch::cancellation);
            if (result.isRefused()) {
                throw new Aborted(result.refusal());
            }
            return result.value();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            task.stop();
            throw cancellation();
        }
    }

    private long nodes(double effort) {
        return Math.max(LEAST_NODES, (long) (effort * time.toMillis() * NODES_PER_MILLISECOND));
    }

    private BooleanSupplier after(long nodes) {
        AtomicLong polls = new AtomicLong();
        return () -> polls.incrementAndGet() * NODES_PER_POLL > nodes || cancelled.getAsBoolean();
    }

    private void abortIfCancelled() throws Aborted {
        if (cancelled.getAsBoolean()) {
            throw cancellation();
        }
    }

    static Aborted cancellation() {
        return new Aborted(tr("The review was cancelled."));
    }
}
