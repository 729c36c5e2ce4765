package gomoku.ui.learn;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.api.ui.Overlay;
import java.util.List;
import java.util.stream.IntStream;

/** Help in two steps: first a corner of the board to look at, and only then the answer. */
record Hint(Text words, List<Overlay> overlays) {
    private static final int SIDE = 3;

    /** The square lies on a fixed grid, since one around the answer would give it away. */
    static Hint near(Position position, Point answer) {
        int last = position.board().size() - SIDE;
        Point corner =
                new Point(Math.min(last, answer.column() / SIDE * SIDE), Math.min(last, answer.row() / SIDE * SIDE));
        return new Hint(
                Text.of("Look in the green square, from {0} to {1}.", corner, corner.plus(SIDE - 1, SIDE - 1)),
                IntStream.range(0, SIDE * SIDE)
                        .mapToObj(cell -> Overlay.shade(corner.plus(cell % SIDE, cell / SIDE), Overlay.Tone.GOOD, 0.55))
                        .toList());
    }

    static Hint exact(Position position, Action answer) {
        return answer.point()
                .map(point -> new Hint(
                        Text.of("Try {0}.", point), List.of(Overlay.label(point, point.toString(), Overlay.Tone.GOOD))))
                .orElseGet(() -> new Hint(
                        Text.of(
                                "Look closely at what {0} can do.",
                                (answer.equals(Action.STAY)
                                                ? position.toMove()
                                                : position.toMove().other())
                                        .titleText()),
                        List.of()));
    }
}
