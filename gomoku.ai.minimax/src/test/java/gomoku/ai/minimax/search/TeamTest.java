package gomoku.ai.minimax.search;

import static gomoku.ai.minimax.Positions.FREESTYLE;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.Networks;
import gomoku.api.board.Colour;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The team's workers take turns on one thread here, so that nothing depends on timing. */
class TeamTest {
    private static final int[] QUIET = Histories.of(Positions.setUp("h8 i9 g9", "h9 g7 j10", Colour.BLACK));

    private final Evaluation classical = Evaluations.of(FREESTYLE).orElseThrow();
    private final Evaluator.Factory network = Networks.USUAL.strongest(classical, 15);
    private final Selectivity selectivity = Selectivity.of(network);
    private final Team team = new Team(network, selectivity, 2);

    private Worker worker(long mostNodes) {
        return worker(QUIET, mostNodes);
    }

    private Worker worker(int[] history, long mostNodes) {
        var worker = new Worker(15, classical, network, selectivity, team, 1 << 16);
        worker.start(
                history,
                new SearchRequest().lines(3).solving(false),
                new TranspositionTable(1 << 20),
                nodes -> nodes >= mostNodes);
        return worker;
    }

    @Test
    void aWorkerThatIsOvertakenTakesOverTheLinesAndGoesOnFromThem() {
        Worker ahead = worker(Long.MAX_VALUE);
        Worker behind = worker(Long.MAX_VALUE);
        assertThat(ahead.deepen(7)).isEqualTo(7);
        List<PvLine> lines = ahead.best(0);

        assertThat(behind.deepen(6)).isEqualTo(7);
        assertThat(behind.nodes()).isLessThan(100);
        assertThat(behind.best(0)).isEqualTo(lines);

        assertThat(behind.deepen(8)).isEqualTo(8);
        assertThat(behind.best(0)).extracting(PvLine::depth).containsExactly(8, 8, 8);
        assertThat(ahead.best(0)).isEqualTo(lines);
    }

    @ParameterizedTest
    @CsvSource({"h8 i8 j9 j10, a1 a15 o1 o15", "a1 a15 o1 o15 a8, h8 i8 j8 c3 c4 c5"})
    void aProofIsNotGivenUpForADeeperResultThatLacksIt(String black, String white) {
        int[] history = Histories.of(Positions.setUp(black, white, Colour.BLACK));
        Worker worker = worker(history, Long.MAX_VALUE);
        worker.deepen(6);
        assertThat(Score.isProved(worker.best(0).get(0).score())).isTrue();

        PatternBoard board = network.newBoard(15);
        board.load(history);
        team.finish(30, RootMove.list(board, network.evaluator(board), selectivity, new SearchRequest().lines(3)));
        for (int depth = 7; depth < 10; depth++) {
            assertThat(worker.deepen(depth)).isEqualTo(depth);
            assertThat(Score.isProved(worker.best(0).get(0).score())).isTrue();
        }
    }

    @Test
    void aDepthThatWasStoppedIsNotOfferedToTheOthers() {
        assertThat(worker(50).deepen(9)).isZero();
        assertThat(worker(Long.MAX_VALUE).deepen(2)).isEqualTo(2);
    }

    @Test
    void aNewSearchForgetsTheLastOnesDepth() {
        worker(Long.MAX_VALUE).deepen(5);
        team.startSearch();
        assertThat(worker(Long.MAX_VALUE).deepen(1)).isEqualTo(1);
    }

    @Test
    void anEvaluationIsKnownToTheWholeTeamAndToNoOneElse() {
        PatternBoard board = network.newBoard(15);
        board.load(QUIET);
        int score = team.evaluators.apply(board).score();
        assertThat(team.evaluators.apply(network.newBoard(15)).knownScore(board.key()))
                .isEqualTo(score);
        assertThat(network.evaluator(board).knownScore(board.key())).isEqualTo(Evaluator.UNKNOWN);
    }

    @Test
    void aPositionIsBusyFromItsClaimToItsRelease() {
        long key = 0x1234_5678_9abcL;
        assertThat(team.busy.claim(key)).isTrue();
        assertThat(team.busy.claim(key)).isFalse();
        team.busy.release(key);
        assertThat(team.busy.claim(key)).isTrue();
    }
}
