package gomoku.ai.minimax.search;

import static gomoku.ai.minimax.Positions.FREESTYLE;
import static gomoku.ai.minimax.Positions.RENJU;
import static gomoku.ai.minimax.Positions.points;
import static gomoku.ai.minimax.Positions.setUp;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.Networks;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class EngineTest {
    private static final Position QUIET = setUp("h8 i9 g9", "h9 g7 j10", Colour.BLACK);

    private static List<PvLine> search(RuleSet rules, Position position, int threads, SearchRequest request) {
        Evaluation evaluation = Evaluations.of(rules).orElseThrow();
        int size = position.board().size();
        return new SearchEngine(evaluation, Networks.USUAL.strongest(evaluation, size), size, threads, 1 << 20)
                .search(position, request);
    }

    private static PvLine best(RuleSet rules, Position position) {
        return search(rules, position, 1, new SearchRequest().nodes(20_000)).get(0);
    }

    @Test
    void completesItsFiveRatherThanBlock() {
        PvLine line = best(FREESTYLE, setUp("a1 b1 c1 d1", "e8 f8 g8 h8", Colour.BLACK));
        assertEquals(Point.of("e1"), Cells.point(line.move()));
        assertEquals(1, Score.plies(line.score()));
    }

    @Test
    void theWinRateIsAsSureAsTheEvaluationDeservesAndAProofIsCertain() {
        Evaluation evaluation = Evaluations.of(FREESTYLE).orElseThrow();
        for (Evaluator.Factory evaluators : List.of(evaluation, Networks.USUAL.strongest(evaluation, 15))) {
            var engine = new SearchEngine(evaluation, evaluators, 15, 1, 1 << 20);
            PvLine line = engine.search(QUIET, new SearchRequest().depth(3)).get(0);
            double logOdds = Math.log(line.winRate() / (1 - line.winRate()));
            assertEquals(evaluators.winRateScale(), logOdds * Evaluation.UNIT / line.score(), 1e-6);

            Position lost = setUp("a1 c1 e1", "e8 f8 g8 h8", Colour.BLACK);
            assertEquals(
                    0, engine.search(lost, new SearchRequest().depth(3)).get(0).winRate());
        }
    }

    @Test
    void takesTheCentreWhenTheFirstStonesLieInCorners() {
        Point move =
                Cells.point(best(FREESTYLE, setUp("a1 o15", "b1", Colour.WHITE)).move());
        assertTrue(move.distanceTo(Point.of("h8")) <= 1, move::toString);
    }

    @Test
    void theOnlyBlockLeadsSeveralLinesHoweverSoonTheyAreStopped() {
        Position position = setUp("h8 i8 j8 k8", "g8 a3 a5", Colour.WHITE);
        PvLine first = search(
                        FREESTYLE, position, 1, new SearchRequest().lines(2).nodes(1))
                .get(0);
        assertEquals(Point.of("l8"), Cells.point(first.move()));
    }

    @Test
    void seesThatAnOpenFourLosesInTwo() {
        assertEquals(
                -2,
                Score.plies(best(FREESTYLE, setUp("a1 c1 e1", "e8 f8 g8 h8", Colour.BLACK))
                        .score()));
    }

    @Test
    void whiteWinsByForcingAFoul() {
        Position position = setUp("f8 g8 h9 h10 d4", "e5 f6 g7 a15 o1", Colour.WHITE);
        PvLine line = best(RENJU, position);
        assertEquals(Point.of("i9"), Cells.point(line.move()));
        assertEquals(3, Score.plies(line.score()));
    }

    @Test
    void playsElsewhereWhenItsOnlyBlockIsAFoul() {
        Position position = setUp("f8 g8 h9 h10 d4", "e5 f6 g7 i9 o1", Colour.BLACK);
        PvLine line = best(RENJU, position);
        assertFalse(RENJU.forbidden(position).containsKey(Cells.point(line.move())));
        assertTrue(Score.isLoss(line.score()));
    }

    @Test
    void findsTheDefenceAfterItsFirstChoiceProvesToLose() {
        Position position = setUp(
                "m4 g6 j6 i4 h5 i6 k5 j4 j8 i3 l7 f5 g3 e4 h2 e5",
                "j5 l4 k6 k7 j3 k8 h6 i7 g4 l6 f7 g5 f3 d3 g1",
                Colour.WHITE);
        assertFalse(Score.isLoss(best(FREESTYLE, position).score()));
    }

    @Test
    void repeatsItselfOnOneThread() {
        assertEquals(best(FREESTYLE, QUIET), best(FREESTYLE, QUIET));
    }

    @Test
    void givesSeveralDifferentLinesBestFirst() {
        List<PvLine> lines =
                search(FREESTYLE, QUIET, 1, new SearchRequest().depth(5).lines(4));
        assertEquals(4, lines.stream().map(PvLine::move).distinct().count());
        for (int i = 1; i < lines.size(); i++) {
            assertTrue(lines.get(i - 1).score() >= lines.get(i).score(), lines::toString);
        }
    }

    @Test
    void aForcedMoveIsSearchedInFullUnlessOnlyTheMoveIsWanted() {
        Position forced = setUp("e8 f8 g8 h8", "d8 f9 g10", Colour.WHITE);
        assertEquals(
                7,
                search(FREESTYLE, forced, 1, new SearchRequest().depth(7))
                        .get(0)
                        .depth());
        assertEquals(
                4,
                search(FREESTYLE, forced, 1, new SearchRequest().depth(7).stopEarly())
                        .get(0)
                        .depth());
    }

    @Test
    void keepsToTheAllowedPoints() {
        List<Point> allowed = points("a1 b2");
        PvLine line = search(FREESTYLE, QUIET, 1, new SearchRequest().depth(3).among(allowed))
                .get(0);
        assertTrue(allowed.contains(Cells.point(line.move())));
    }

    @Test
    void hasAMoveWhenStoppedBeforeItStarts() {
        PvLine line = search(FREESTYLE, QUIET, 1, new SearchRequest().stopWhen(() -> true))
                .get(0);
        assertTrue(QUIET.board().isVacant(Cells.point(line.move())));
        assertTrue(line.nodes() < 100);
    }

    @Test
    void movesThatTheSearchHasNotReachedDoNotLookEvenInABadPosition() {
        Position bad = setUp("h8 i9 j7", "a1 a15", Colour.WHITE);
        for (int nodes = 1; nodes < 200; nodes += 32) {
            List<PvLine> lines =
                    search(FREESTYLE, bad, 1, new SearchRequest().lines(8).nodes(nodes));
            assertEquals(0, lines.get(7).depth());
            assertTrue(lines.stream().allMatch(line -> line.winRate() < 0.2), lines::toString);
        }
    }

    @Test
    void aHelperThatRunsAheadDoesNotAnswerForADepthThatWasNotAsked() {
        var request = new SearchRequest().depth(3).reportTo(lines -> LockSupport.parkNanos(50_000_000));
        assertEquals(3, search(FREESTYLE, QUIET, 2, request).get(0).depth());
    }

    @Test
    void helpersEndWithTheSearch() {
        PvLine line =
                search(FREESTYLE, QUIET, 3, new SearchRequest().nodes(30_000)).get(0);
        assertTrue(QUIET.board().isVacant(Cells.point(line.move())));
        assertTrue(Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("minimax-helper")));
    }
}
