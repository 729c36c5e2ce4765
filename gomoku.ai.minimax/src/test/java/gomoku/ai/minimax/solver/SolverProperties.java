package gomoku.ai.minimax.solver;

import static gomoku.ai.minimax.Positions.play;
import static gomoku.ai.minimax.Positions.winner;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.solver.Solution.Verdict;
import gomoku.ai.minimax.time.NodeCounter;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SolverProperties {
    @Provide
    Arbitrary<RuleSet> rules() {
        return Arbitraries.of(Positions.RULES);
    }

    @Property(tries = 150)
    void findsAWinByFoursExactlyWhenTheRefereeAloneDoes(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        Position position = undecided(rules, 7, 20, seed);
        assertEquals(
                winsByFours(rules, position) ? Verdict.WIN : Verdict.NONE,
                Solving.byFours(rules, position).verdict(),
                position::toString);
    }

    @Property(tries = 1000)
    void everyMoveThatIsNotAParryLosesByFours(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        Position position = undecided(rules, 9, 34, seed);
        PatternBoard board = Solving.board(rules, position);
        var fours = new VcfSearch(board, new NodeCounter());
        board.play(Cells.NONE);
        int plies = fours.winIn(VcfSearch.UNLIMITED);
        board.undo();
        if (plies < 3 || (board.threatCounts(board.toMove()) & ThreatCounts.FIVE) != 0) {
            return;
        }
        int[] cells = new int[81];
        int count = new VcfDefences(board, fours).list(plies, cells, 0);
        Set<Integer> vcfDefences = Arrays.stream(cells, 0, count).boxed().collect(Collectors.toSet());
        for (int cell : Arrays.copyOf(cells, board.empties(cells))) {
            if (!vcfDefences.contains(cell) && !board.isFoul(cell, board.toMove())) {
                board.play(cell);
                assertTrue(fours.winIn(VcfSearch.UNLIMITED) > 0, () -> Cells.point(cell) + " in " + position);
                board.undo();
            }
        }
    }

    @Property(tries = 120)
    void noReplyEscapesAWinByThreats(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        Position position = undecided(rules, 9, 22, seed);
        Solution solution = Solving.byThreats(rules, position, 2000);
        if (solution.line().size() < 3) {
            return;
        }
        Position attacked = play(rules, position, Cells.point(solution.line().get(0)));
        for (Point reply : attacked.board().vacantPoints()) {
            Position next = play(rules, attacked, reply);
            assertTrue(
                    next.outcome().isPresent()
                            ? winner(next).equals(Optional.of(position.toMove()))
                            : Solving.byThreats(rules, next, 500_000).verdict() == Verdict.WIN,
                    next::toString);
        }
    }

    /** A crowded position in which the side to move has no open four to make, so that there is something to solve. */
    private static Position undecided(RuleSet rules, int size, int stones, long seed) {
        var random = new Random(seed);
        for (int tries = 0; ; tries++) {
            Position position = Positions.crowded(rules, size, stones - tries / 4, random);
            PatternBoard board = Solving.board(rules, position);
            if ((board.threatCounts(board.toMove()) & (ThreatCounts.FIVE | ThreatCounts.WINNING)) == 0) {
                return position;
            }
        }
    }

    private static boolean winsByFours(RuleSet rules, Position position) {
        return hasFive(rules, position)
                || position.board().vacantPoints().stream()
                        .map(point -> play(rules, position, point))
                        .anyMatch(next -> next.outcome().isEmpty()
                                && hasFive(rules, next.withToMove(position.toMove()))
                                && everyReplyLoses(rules, next));
    }

    private static boolean everyReplyLoses(RuleSet rules, Position position) {
        return position.board().vacantPoints().stream()
                .map(point -> play(rules, position, point))
                .allMatch(next -> next.outcome().isPresent()
                        ? winner(next).equals(Optional.of(position.toMove().other()))
                        : winsByFours(rules, next));
    }

    private static boolean hasFive(RuleSet rules, Position position) {
        LineRules lines = FoulRules.of(rules).orElseThrow().lines();
        return position.board().vacantPoints().stream()
                .anyMatch(point ->
                        lines.winAt(position.board(), point, position.toMove()).isPresent());
    }
}
