package gomoku.ai.minimax.cli;

import gomoku.api.board.Point;
import gomoku.api.cli.PositionInputs.Input;
import java.util.List;
import java.util.stream.Collectors;

/** The wording that the commands share. */
final class OutputText {
    private OutputText() {}

    /** The input as it was given, less anything that would steer a terminal. */
    static String heading(Input input) {
        return input.text().replaceAll("\\p{Cc}", " ");
    }

    static String moves(List<Point> line) {
        return line.stream().map(Point::toString).collect(Collectors.joining(" "));
    }
}
