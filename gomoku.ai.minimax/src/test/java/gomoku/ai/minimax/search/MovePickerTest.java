package gomoku.ai.minimax.search;

import static gomoku.ai.minimax.Positions.FREESTYLE;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MovePickerTest {
    private record Pick(int move, int rank, int policyGap) {}

    private static MovePicker picker() {
        Evaluation evaluation = Evaluations.of(FREESTYLE).orElseThrow();
        PatternBoard board = evaluation.newBoard(15);
        board.load(Histories.of(Positions.setUp("h8 i9 g9", "h9 g7 j10", Colour.BLACK)));
        var picker = new MovePicker(
                board, evaluation.evaluator(board), new Defences(board), new HistoryTable(Selectivity.of(evaluation)));
        picker.start(Cells.of(Point.of("f10")), false);
        return picker;
    }

    private static List<Pick> rest(MovePicker picker) {
        var picks = new ArrayList<Pick>();
        for (int move = picker.next(); move != Cells.NONE; move = picker.next()) {
            picks.add(new Pick(move, picker.rank(), picker.policyGap()));
        }
        return picks;
    }

    @Test
    void whenEveryMoveIsBusyEachStillComesOnceWithItsRankAndGap() {
        MovePicker picker = picker();
        var searched = new ArrayList<Pick>();
        int deferrals = 0;
        for (int move = picker.next(); move != Cells.NONE; move = picker.next()) {
            if (picker.canDefer()) {
                picker.defer();
                deferrals++;
            } else {
                searched.add(new Pick(move, picker.rank(), picker.policyGap()));
            }
        }
        assertThat(searched).hasSizeGreaterThan(20).isEqualTo(rest(picker()));
        assertThat(deferrals).isEqualTo(searched.size() - 1);
    }

    @Test
    void pruningSparesADeferredMove() {
        MovePicker picker = picker();
        picker.next();
        picker.next();
        picker.defer();
        picker.next();
        picker.pruneRest();
        assertThat(rest(picker)).containsExactly(rest(picker()).get(1));
    }
}
