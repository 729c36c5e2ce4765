package gomoku.ai.minimax.solver;

import static gomoku.ai.minimax.Positions.play;
import static gomoku.ai.minimax.solver.BruteForce.pass;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.SolverService;
import gomoku.ai.minimax.solver.Solution.Verdict;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import gomoku.api.study.Solver.DefenceList;
import gomoku.api.study.Solver.Means;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The defences to a win by fours, against a search that knows nothing but the rule set. */
class DefenceProperties {
    @Provide
    Arbitrary<RuleSet> rules() {
        return Arbitraries.of(Positions.FREESTYLE, Positions.STANDARD, Positions.CARO, Positions.RENJU);
    }

    @Property(tries = 24)
    void theListsAreThoseOfBruteForce(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        var random = new Random(seed);
        check(rules, threatened(rules, random, position -> true));
    }

    @Property(tries = 16)
    void theyAreSoWhereBlackHasFouls(@ForAll long seed) {
        RuleSet renju = Positions.RENJU;
        check(
                renju,
                threatened(
                        renju,
                        new Random(seed),
                        position -> !renju.forbidden(position.withToMove(Colour.BLACK))
                                .isEmpty()));
    }

    @Property(tries = 12)
    void andWhereBothSidesHave(@ForAll long seed) {
        RuleSet omok = Positions.OMOK;
        Position position = threatened(
                omok,
                new Random(seed),
                tried -> !omok.forbidden(tried).isEmpty()
                        || !omok.forbidden(pass(tried)).isEmpty());
        check(omok, seed % 2 == 0 ? position : Positions.withColoursExchanged(position));
    }

    @Example
    void underOmokEitherColourWinsByForcingAFoul() {
        Position trap = Positions.setUp("f8 g8 h9 h10 d4", "e5 f6 g7", Colour.WHITE);
        for (Position position : List.of(trap, Positions.withColoursExchanged(trap))) {
            assertEquals(Verdict.WIN, Solving.byFours(Positions.OMOK, position).verdict());
            assertEquals(
                    Verdict.NONE, Solving.byFours(Positions.STANDARD, position).verdict());
        }
    }

    @Example
    void aForcedFoulIsStoppedByMakingThePointLawful() {
        Position position = Positions.setUp("f8 g8 h9 h10 d4", "e5 f6 g7", Colour.BLACK);
        DefenceList replies = replies(Positions.RENJU, position);
        // A four on either line leaves h8 a four-three, and a stone on one makes it no double three.
        assertTrue(replies.defences().containsAll(Positions.points("i9 e8 h11")), replies::toString);
        assertTrue(!replies.defences().contains(Point.of("h8")));
        check(Positions.RENJU, position);
    }

    private static Position threatened(RuleSet rules, Random random, Predicate<Position> wanted) {
        return Stream.generate(() -> Positions.crowded(rules, 7, 22 + random.nextInt(8), random))
                .filter(position -> new BruteForce(rules).five(position).isEmpty() && wanted.test(position))
                .filter(position ->
                        Solving.byFours(rules, pass(position)).line().size() > random.nextInt(5))
                .findFirst()
                .orElseThrow();
    }

    private static DefenceList replies(RuleSet rules, Position position) {
        return new SolverService().defences(rules, position, Means.FOURS, () -> false);
    }

    private static void check(RuleSet rules, Position position) {
        var brute = new BruteForce(rules);
        List<Point> defences = new ArrayList<>();
        List<Point> delays = new ArrayList<>();
        for (Point point : position.board().vacantPoints().stream().sorted().toList()) {
            Position next = play(rules, position, point);
            if (!brute.isWonBy(position.toMove().other(), next)) {
                (brute.isDelay(next) ? delays : defences).add(point);
            }
        }
        DefenceList replies = replies(rules, position);
        assertEquals(defences, replies.defences(), position::toString);
        assertEquals(delays, replies.delays(), position::toString);
        assertEquals(List.of(), replies.unknown());
    }
}
