package gomoku.ai.minimax.solver;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.time.NodeCounter;
import gomoku.api.board.Point;
import gomoku.api.study.Solver.DefenceList;
import gomoku.api.study.Solver.Finding;
import gomoku.api.study.Solver.Means;
import gomoku.api.study.Solver.Verdict;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the win that the other side threatens, and sorts every move of the side to move by what it does about it. */
public final class DefenceSearch {
    private static final long FIRST_BUDGET = 200;
    private static final int BUDGET_GROWTH = 4;

    /** What a move does about the threat, the worst first. */
    private enum Effect {
        LOSES,
        DELAYS,
        UNKNOWN,
        STOPS
    }

    private final PatternBoard board;
    private final Means means;
    private final BooleanSupplier stop;
    private final NodeCounter counter = new NodeCounter();
    private final ThreatSolver solver;
    private final VcfSearch fours;
    private final Tactics tactics;

    /** A search whose table takes at most so many bytes. */
    public DefenceSearch(PatternBoard board, Evaluation evaluation, long memory, Means means, BooleanSupplier stop) {
        this.board = board;
        this.means = means;
        this.stop = stop;
        solver = new ThreatSolver(board, evaluation, counter, memory);
        fours = new VcfSearch(board, counter);
        tactics = new Tactics(board);
    }

    /** Works in rounds of growing effort, so that one hard move does not keep the easy ones waiting. */
    public DefenceList replies() {
        counter.start(nodes -> stop.getAsBoolean());
        Finding threat = afterPass(() -> means == Means.FOURS ? solver.byFours() : solver.byThreats())
                .finding();
        Map<Integer, Effect> effects = new HashMap<>();
        List<Integer> open = threat.isWin() ? candidates() : List.of();
        open.forEach(cell -> effects.put(cell, Effect.UNKNOWN));
        for (long budget = FIRST_BUDGET; !open.isEmpty() && !stop.getAsBoolean(); budget *= BUDGET_GROWTH) {
            long most = budget;
            for (int cell : open) {
                if (!stop.getAsBoolean()) {
                    counter.start(nodes -> nodes > most || stop.getAsBoolean());
                    effects.put(cell, effectOf(cell));
                }
            }
            open = open.stream()
                    .filter(cell -> effects.get(cell) == Effect.UNKNOWN)
                    .toList();
        }
        return new DefenceList(
                threat, having(Effect.STOPS, effects), having(Effect.DELAYS, effects), having(Effect.UNKNOWN, effects));
    }

    /** The lawful moves, less those after which a threatened run of fours works move for move. */
    private List<Integer> candidates() {
        int side = board.toMove();
        int[] cells = new int[board.size() * board.size()];
        int plies = hasFive(side) ? 0 : afterPass(() -> fours.connectedWinIn(VcfSearch.UNLIMITED));
        int count = plies > 1 ? new VcfDefences(board, fours).list(plies, cells, 0) : board.empties(cells);
        return Arrays.stream(cells, 0, count)
                .filter(cell -> !board.isFoul(cell, side))
                .boxed()
                .toList();
    }

    private Effect effectOf(int cell) {
        if (board.threat(cell, board.toMove()) == Threat.FIVE) {
            return Effect.STOPS;
        }
        board.play(cell);
        Effect effect = switch (attack(means)) {
            case WIN -> Effect.LOSES;
            case UNKNOWN -> Effect.UNKNOWN;
            case NONE ->
                hasFive(board.toMove() ^ 1)
                        ? afterBlocks(this::effectOfFour)
                                .min(Comparator.naturalOrder())
                                .orElse(Effect.STOPS)
                        : Effect.STOPS;
        };
        board.undo();
        return effect;
    }

    /** The defender's four has been blocked. It was a mere delay if the threat still stands. */
    private Effect effectOfFour() {
        if (board.isFull()) {
            return Effect.STOPS;
        }
        if (hasFive(board.toMove() ^ 1)) {
            return IntStream.of(blocks())
                    .mapToObj(this::effectOf)
                    .max(Comparator.naturalOrder())
                    .orElse(Effect.LOSES);
        }
        Verdict threat = afterPass(() -> attack(means));
        Verdict ownWin = threat == Verdict.NONE ? Verdict.NONE : attack(Means.FOURS);
        if (threat == Verdict.NONE || ownWin == Verdict.WIN) {
            return Effect.STOPS;
        }
        return threat == Verdict.WIN && ownWin == Verdict.NONE ? Effect.DELAYS : Effect.UNKNOWN;
    }

    private Stream<Effect> afterBlocks(Supplier<Effect> question) {
        return IntStream.of(blocks()).mapToObj(block -> after(block, question));
    }

    private int[] blocks() {
        int[] cells = new int[Tactics.MOST_BLOCKS];
        return Arrays.copyOf(cells, tactics.blocks(cells, 0));
    }

    /** Whether the side to move wins by those means. */
    private Verdict attack(Means by) {
        if (board.isFull()) {
            return Verdict.NONE;
        }
        if (fours.connectedWinIn(VcfSearch.UNLIMITED) > 0 || fours.winIn(VcfSearch.UNLIMITED) > 0) {
            return Verdict.WIN;
        }
        if (counter.isStopped()) {
            return Verdict.UNKNOWN;
        }
        return by == Means.FOURS ? Verdict.NONE : solver.byThreats().finding().verdict();
    }

    private <T> T afterPass(Supplier<T> question) {
        return after(Cells.NONE, question);
    }

    private <T> T after(int cell, Supplier<T> question) {
        board.play(cell);
        T answer = question.get();
        board.undo();
        return answer;
    }

    private boolean hasFive(int side) {
        return (board.threatCounts(side) & ThreatCounts.FIVE) != 0;
    }

    private static List<Point> having(Effect effect, Map<Integer, Effect> effects) {
        return effects.keySet().stream()
                .filter(cell -> effects.get(cell) == effect)
                .map(Cells::point)
                .sorted()
                .toList();
    }
}
