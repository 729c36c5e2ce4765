package gomoku.ui.swt.play;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where the steps stand on a score sheet: Black's move and White's side by side, and each decision on its own row. */
public record MoveRows(List<Cell> cells) {
    /** The place of the step with that index. A decision of the opening has no colour. */
    public record Cell(int step, int row, Optional<Colour> colour, int number, String caption) {}

    public static MoveRows of(List<GameStep> steps) {
        List<Cell> cells = new ArrayList<>();
        int row = -1;
        boolean roomForWhite = false;
        for (int index = 1; index < steps.size(); index++) {
            GameStep step = steps.get(index);
            Optional<Colour> colour = step.move().map(Move::colour);
            if (!roomForWhite || !colour.equals(Optional.of(Colour.WHITE))) {
                row++;
            }
            roomForWhite = colour.equals(Optional.of(Colour.BLACK));
            cells.add(new Cell(index, row, colour, step.state().position().moveCount(), step.caption()));
        }
        return new MoveRows(List.copyOf(cells));
    }

    public int count() {
        return cells.isEmpty() ? 0 : cells.get(cells.size() - 1).row() + 1;
    }

    /** The row of a step; the start of the game counts as the first. */
    public int rowOf(int step) {
        return step < 1 ? 0 : cells.get(step - 1).row();
    }
}
