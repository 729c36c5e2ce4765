package gomoku.study.editor;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.study.WithStudy;
import org.junit.jupiter.api.Test;

class PositionEditorTest extends WithStudy {
    private PositionEditor editor;

    @Test
    void theEditorTurnsMirrorsAndShiftsButLosesNoStone() {
        editor = new PositionEditor(open("freestyle", "a1 c2").position(), messages::refuse, () -> {});

        editor.rotate();
        assertThat(stones()).isEqualTo("[a15] [b13]");
        editor.mirror();
        editor.shift(0, -1);
        assertThat(stones()).isEqualTo("[o14] [n12]");
        editor.shift(1, 0);
        assertThat(message()).isEqualTo("That would push the stone on o14 off the board.");
        editor.toggle(Point.of("o14"), false);
        editor.toggle(Point.of("h8"), true);
        assertThat(stones()).isEqualTo("[] [h8, n12]");
        editor.undo();
        editor.undo();
        assertThat(stones()).isEqualTo("[o14] [n12]");
    }

    private String stones() {
        Board board = editor.position().position().board();
        return board.stones(Colour.BLACK) + " " + board.stones(Colour.WHITE);
    }
}
