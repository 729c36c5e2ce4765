package gomoku.ai.minimax.solver;

import static gomoku.ai.minimax.Positions.CARO;
import static gomoku.ai.minimax.Positions.FREESTYLE;
import static gomoku.ai.minimax.Positions.RENJU;
import static gomoku.ai.minimax.Positions.setUp;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.solver.Solution.Verdict;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.testkit.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class SolverTest {
    @Test
    void aDoubleThreeWinsByThreatsButNotByFours() {
        Position position = setUp("f8 g8 h9 h10", "a1 a15 o1 o15", Colour.BLACK);
        assertEquals(Verdict.NONE, Solving.byFours(FREESTYLE, position).verdict());
        assertEquals(Verdict.WIN, Solving.byThreats(FREESTYLE, position, 10_000).verdict());
    }

    @Test
    void aBlockThatMakesAFourSpoilsAFourThree() {
        String black = "e8 f8 g8 h9 h10";
        assertEquals(
                Verdict.WIN,
                Solving.byFours(FREESTYLE, setUp(black, "d8", Colour.BLACK)).verdict());
        Position countered = setUp(black, "d8 i5 i6 i7", Colour.BLACK);
        assertEquals(Verdict.NONE, Solving.byFours(FREESTYLE, countered).verdict());
    }

    @Test
    void aWinByAFoulIsPlayedThroughToTheFive() {
        Position position = setUp("f8 g8 h9 h10 d4", "e5 f6 g7", Colour.WHITE);
        List<Integer> line = Solving.byFours(RENJU, position).line();
        assertEquals(3, line.size());
        assertEquals(Point.of("h8"), Cells.point(line.get(2)));
        assertEquals(Verdict.NONE, Solving.byFours(FREESTYLE, position).verdict());
    }

    @Test
    void caroLetsAnOpenFourBeClosedFromAfar() {
        Position position = setUp("f8 g8 h8", "d8 k8", Colour.BLACK);
        assertEquals(Verdict.WIN, Solving.byFours(FREESTYLE, position).verdict());
        assertEquals(Verdict.NONE, Solving.byFours(CARO, position).verdict());
    }

    @Test
    void saysNoneOnlyWhenItHasSeenEverything() {
        assertEquals(
                Verdict.NONE,
                Solving.byThreats(FREESTYLE, setUp("h8", "i9", Colour.BLACK), 100_000)
                        .verdict());
        Position deep = setUp("h8 i9 i7", "h9 g7 j6", Colour.BLACK);
        assertEquals(Verdict.UNKNOWN, Solving.byThreats(RENJU, deep, 100).verdict());
    }

    @Test
    void solvesEveryPublishedVcf() throws IOException {
        List<Position> puzzles = puzzles("vcf_collections.tsv");
        assertFalse(puzzles.isEmpty());
        for (Position puzzle : puzzles) {
            assertEquals(Verdict.WIN, Solving.byFours(RENJU, puzzle).verdict(), puzzle::toString);
        }
    }

    @Test
    void solvesMostPublishedVctsInFewNodes() throws IOException {
        List<Position> puzzles = puzzles("vct_collections.tsv").subList(0, 60);
        long solved = puzzles.stream()
                .filter(puzzle -> Solving.byThreats(RENJU, puzzle, 8000).verdict() == Verdict.WIN)
                .count();
        assertTrue(solved > puzzles.size() / 2, solved + " of " + puzzles.size());
    }

    @Test
    void theNetworkTakesOverAHardPuzzleAndSolvesIt() throws IOException {
        Position puzzle = puzzles("vct_collections.tsv").get(181);
        assertEquals(Verdict.UNKNOWN, Solving.byThreats(RENJU, puzzle, 150_000).verdict());
        assertEquals(
                Verdict.WIN,
                Solving.byThreatsWithNetwork(RENJU, puzzle, 150_000).verdict());
    }

    private static List<Position> puzzles(String file) throws IOException {
        return Files.readAllLines(SharedData.folder("puzzles").resolve(file)).stream()
                .filter(line -> line.startsWith("renju\t"))
                .map(line -> line.split("\t", -1))
                .map(row -> setUp(row[2], row[3], row[4].equals("black") ? Colour.BLACK : Colour.WHITE))
                .toList();
    }
}
