package gomoku.ai.minimax.board;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.Foul;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Holds the engine's incremental board equal to the referee's view, under each rule. */
class BoardProperties {
    @Provide
    Arbitrary<RuleSet> rules() {
        return Arbitraries.of(Positions.RULES);
    }

    @Property(tries = 400)
    void fivesAndFoulsAreTheReferees(
            @ForAll("rules") RuleSet rules, @ForAll @IntRange(min = 5, max = 25) int size, @ForAll long seed) {
        var random = new Random(seed);
        assertAgrees(rules, Positions.crowded(rules, size, random.nextInt(90), random));
    }

    @Property(tries = 600)
    void renjuFoulsAreTheRefereesInCrowdedPositions(@ForAll long seed) {
        var random = new Random(seed);
        assertAgrees(Positions.RENJU, Positions.crowded(Positions.RENJU, 9, 20 + random.nextInt(30), random));
    }

    @Provide
    Arbitrary<RuleSet> mixturesOfFouls() {
        FoulRules five = FoulRules.of(LineRules.inARow(5));
        FoulRules exactlyFive = FoulRules.of(LineRules.inARow(5).withOverline(LineRules.Overline.IGNORED));
        return Arbitraries.of(
                Positions.OMOK,
                new Positions.Described(five.with(Foul.DOUBLE_THREE)),
                new Positions.Described(five.with(Foul.DOUBLE_THREE).with(Colour.WHITE, Foul.DOUBLE_FOUR)),
                new Positions.Described(exactlyFive.with(Foul.DOUBLE_FOUR).with(Colour.WHITE, Foul.OVERLINE)));
    }

    @Property(tries = 300)
    void soAreThoseOfOtherMixturesForBothColours(@ForAll("mixturesOfFouls") RuleSet rules, @ForAll long seed) {
        var random = new Random(seed);
        Position position = Positions.crowded(rules, 11, 20 + random.nextInt(30), random);
        assertAgrees(rules, random.nextBoolean() ? position : Positions.withColoursExchanged(position));
    }

    @Example
    void whatGrowsIntoTwoFoursOnOneLineIsNoThree() {
        // With h8 and then g8, the row would be X.XXX.X.
        Position position = Positions.setUp("d8 f8 j8 h9 h10", "a1", Colour.BLACK);
        assertEquals(Set.of(), Positions.OMOK.forbidden(position).keySet());
        assertAgrees(Positions.OMOK, position);
    }

    @Property(tries = 150)
    void stateDependsOnlyOnTheStonesWhateverWasPlayedAndUndone(
            @ForAll("rules") RuleSet rules, @ForAll @IntRange(min = 5, max = 25) int size, @ForAll long seed) {
        var random = new Random(seed);
        Position position = Positions.crowded(rules, size, 60, random);
        PatternBoard used = load(rules, Positions.crowded(rules, size, 60, random));
        used.load(Histories.of(position));
        PatternBoard fresh = load(rules, Position.of(position.board(), position.toMove()));

        assertEquals(fresh.key(), used.key());
        for (int side = Rules.BLACK; side <= Rules.WHITE; side++) {
            long threatCounts = 0;
            for (Point point : position.board().vacantPoints()) {
                assertEquals(fresh.pattern(Cells.of(point), side), used.pattern(Cells.of(point), side));
                threatCounts += ThreatCounts.of(used.threat(Cells.of(point), side));
            }
            assertEquals(threatCounts, used.threatCounts(side));
            assertEquals(fresh.sum(side), used.sum(side));
            assertEquals(
                    ThreatCounts.count(threatCounts, ThreatCounts.ANY_FOUR), used.fours(side, new int[size * size], 0));
        }
    }

    @Property(tries = 300)
    void blocksAreTheMovesAfterWhichTheRefereeSeesNoFive(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        Position position = Positions.crowded(rules, 9, 50, new Random(seed));
        PatternBoard board = load(rules, position);
        if (!wins(rules, position).isEmpty() || (board.threatCounts(board.toMove() ^ 1) & ThreatCounts.FIVE) == 0) {
            return;
        }
        Set<Point> expected = position.board().vacantPoints().stream()
                .filter(point -> {
                    Position next = Positions.play(rules, position, point);
                    return Positions.winner(next).isEmpty() && wins(rules, next).isEmpty();
                })
                .collect(toSet());
        int[] blocks = new int[Tactics.MOST_BLOCKS];
        int count = new Tactics(board).blocks(blocks, 0);
        assertEquals(
                expected, Arrays.stream(blocks, 0, count).mapToObj(Cells::point).collect(toSet()));
    }

    private static void assertAgrees(RuleSet rules, Position stones) {
        for (Colour colour : Colour.values()) {
            Position position = stones.withToMove(colour);
            PatternBoard board = load(rules, position);
            List<Point> vacant = position.board().vacantPoints();
            assertEquals(
                    wins(rules, position),
                    vacant.stream()
                            .filter(point -> board.threat(Cells.of(point), board.toMove()) == Threat.FIVE)
                            .collect(toSet()),
                    position::toString);
            assertEquals(
                    rules.forbidden(position).keySet(),
                    vacant.stream()
                            .filter(point -> board.isFoul(Cells.of(point), board.toMove()))
                            .collect(toSet()),
                    position::toString);
        }
    }

    private static Set<Point> wins(RuleSet rules, Position position) {
        return position.board().vacantPoints().stream()
                .filter(point ->
                        Positions.winner(Positions.play(rules, position, point)).equals(Optional.of(position.toMove())))
                .collect(toSet());
    }

    private static PatternBoard load(RuleSet rules, Position position) {
        PatternBoard board =
                Evaluations.of(rules).orElseThrow().newBoard(position.board().size());
        board.load(Histories.of(position));
        return board;
    }
}
