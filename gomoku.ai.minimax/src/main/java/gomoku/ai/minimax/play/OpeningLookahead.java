package gomoku.ai.minimax.play;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.Ruling;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Says what a state of an opening is worth to a seat, by following the protocol's decisions as both players would take
 * them, up to the point where ordinary play begins. It knows no protocol by name.
 */
final class OpeningLookahead {
    /** What it costs to propose a position and leave the choice of colour to the other: no balance is exact. */
    private static final int PROPOSER_HANDICAP = Evaluation.UNIT / 4;

    /** Keeps a protocol that never stops asking from being followed for ever. */
    private static final int MOST_STEPS = 40;

    private record Question(Position position, List<Point> among) {}

    private final Referee referee;
    private final Searcher searcher;
    private final Supplier<SearchRequest> requests;
    private final BooleanSupplier late;
    private final Map<Question, PvLine> answers = new HashMap<>();

    /** Once it is {@code late}, values come at once and mean nothing. */
    OpeningLookahead(Referee referee, Searcher searcher, Supplier<SearchRequest> requests, BooleanSupplier late) {
        this.referee = referee;
        this.searcher = searcher;
        this.requests = requests;
        this.late = late;
    }

    int value(GameState state, Seat seat) {
        return value(state, seat, MOST_STEPS);
    }

    /** Whether the stones that the deciding seat is placing lead to a choice of colour by the other seat. */
    static boolean isProposal(Referee referee, GameState state, Seat proposer) {
        GameState at = state;
        for (int step = 0; step < MOST_STEPS; step++) {
            Decision decision = referee.decision(at).orElse(null);
            if (decision == null || decision.isOrdinary()) {
                return false;
            }
            if (decision.seat() != proposer) {
                return decision.choices().stream()
                        .anyMatch(choice -> choice.action().equals(Action.SWAP));
            }
            Ruling<GameState> next = referee.apply(at, anyAnswer(decision, at));
            if (next.isRefused()) {
                return false;
            }
            at = next.value();
        }
        return false;
    }

    private static Action anyAnswer(Decision decision, GameState state) {
        return decision.allowedPoints(state.board()).stream()
                .findFirst()
                .map(point -> decision.actionAt(state.board(), point).value())
                .or(() -> decision.choices().stream().findFirst().map(Decision.Choice::action))
                .orElse(Action.PASS);
    }

    private int value(GameState state, Seat seat, int steps) {
        Decision decision = referee.decision(state).orElse(null);
        if (decision == null) {
            return state.position()
                    .outcome()
                    .flatMap(Outcome::winner)
                    .map(winner -> state.seatOf(winner) == seat ? Score.winIn(0) : Score.lossIn(0))
                    .orElse(Score.DRAW);
        }
        if (steps == 0 || late.getAsBoolean()) {
            return Score.DRAW;
        }
        int value =
                decision.pointKind().isEmpty() ? bestChoice(state, decision, steps) : bestPoint(state, decision, steps);
        return decision.seat() == seat ? value : -value;
    }

    private int bestChoice(GameState state, Decision decision, int steps) {
        int best = Score.lossIn(0);
        for (Decision.Choice choice : decision.choices()) {
            Ruling<GameState> next = referee.apply(state, choice.action());
            if (next.isAccepted()) {
                best = Math.max(best, value(next.value(), decision.seat(), steps - 1));
            }
        }
        return best;
    }

    private int bestPoint(GameState state, Decision decision, int steps) {
        Seat seat = decision.seat();
        Action.Kind kind = decision.pointKind().orElseThrow();
        int sign = state.seatOf(state.position().toMove()) == seat ? 1 : -1;
        if (kind == Action.Kind.PICK) {
            // Offers were made best first, so the last is the one to keep, and its score is known already.
            GameState before = state.previous().orElse(state);
            return sign
                    * best(before, referee.decision(before).orElse(decision)).score();
        }
        PvLine line = best(state, decision);
        int score = sign * line.score();
        if (kind == Action.Kind.PLACE && isProposal(referee, state, seat)) {
            // A lead has to be given away, and a deficit cannot be.
            return Math.min(0, score) - PROPOSER_HANDICAP;
        }
        Ruling<GameState> next = referee.apply(state, Action.at(kind, Cells.point(line.move())));
        boolean protocolGoesOn = next.isAccepted()
                && referee.decision(next.value())
                        .filter(due -> !due.isOrdinary())
                        .isPresent();
        return protocolGoesOn ? value(next.value(), seat, steps - 1) : score;
    }

    private PvLine best(GameState state, Decision decision) {
        List<Point> among = decision.isOrdinary() ? List.of() : decision.allowedPoints(state.board());
        return answers.computeIfAbsent(
                new Question(state.position(), among),
                question -> searcher.search(question.position(), requests.get().among(among))
                        .get(0));
    }
}
