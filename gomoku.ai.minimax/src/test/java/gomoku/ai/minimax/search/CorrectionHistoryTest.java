package gomoku.ai.minimax.search;

import static gomoku.ai.minimax.Positions.FREESTYLE;
import static gomoku.ai.minimax.search.TranspositionTable.EXACT;
import static gomoku.ai.minimax.search.TranspositionTable.LOWER;
import static gomoku.ai.minimax.search.TranspositionTable.UPPER;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.network.Networks;
import gomoku.api.board.Point;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class CorrectionHistoryTest {
    private static final int DEPTH = 8 * Selectivity.PLY;

    private final Evaluation classical = Evaluations.of(FREESTYLE).orElseThrow();
    private final Selectivity selectivity = Selectivity.of(Networks.USUAL.strongest(classical, 15));
    private final PatternBoard board = classical.newBoard(15);
    private final CorrectionHistory history = new CorrectionHistory(selectivity);

    private static int cell(String point) {
        return Cells.of(Point.of(point));
    }

    private int correctionAt(String moves) {
        board.load(Arrays.stream(moves.split(" "))
                .mapToInt(CorrectionHistoryTest::cell)
                .toArray());
        return history.correction(board);
    }

    private void learnOften(int score, int bound) {
        for (int i = 0; i < 200; i++) {
            history.learn(board, 0, score, bound, DEPTH);
        }
    }

    @Test
    void aLineSharesTheMoreOfAnErrorTheMoreOfItsLastMovesAreTheSame() {
        assertThat(correctionAt("h8 i9 j8 i8 i7")).isZero();
        learnOften(-200, EXACT);
        int learnt = history.correction(board);
        assertThat(learnt).isBetween(selectivity.correction(-200), selectivity.correction(-195));

        assertThat(correctionAt("g7 g9 j8 i8 i7")).isEqualTo(learnt);
        int sameReply = correctionAt("h8 i9 g8 i8 i7");
        int sameMove = correctionAt("h8 i9 g8 f8 i7");
        assertThat(sameReply).isStrictlyBetween(learnt, sameMove);
        assertThat(sameMove).isNegative();
        assertThat(correctionAt("h8 i9 j8 i7")).as("the other colour's stone").isZero();
    }

    @Test
    void aMoveNeedNotBeMadeToKnowItsCorrection() {
        correctionAt("h8 i9 j8 i8 i7");
        learnOften(150, EXACT);
        int made = history.correction(board);
        board.undo();
        assertThat(history.correctionAfter(board, cell("i7"))).isEqualTo(made).isPositive();
    }

    @Test
    void aBoundTeachesOnlyWhereTheEstimateBreaksIt() {
        correctionAt("h8 i9 j8");
        learnOften(200, UPPER);
        learnOften(-200, LOWER);
        assertThat(history.correction(board)).isZero();
        learnOften(200, LOWER);
        assertThat(history.correction(board)).isPositive();
        learnOften(-200, UPPER);
        assertThat(history.correction(board)).isNegative();
    }

    @Test
    void proofsLeaveASmallCorrectionThatFadesAway() {
        correctionAt("h8 i9 j8");
        learnOften(Score.winIn(5), LOWER);
        assertThat(history.correction(board)).isBetween(1, 2 * Evaluation.UNIT);
        for (int search = 0; search < 40; search++) {
            history.startSearch();
        }
        assertThat(history.correction(board)).isZero();
    }
}
