package gomoku.ai.minimax.cli;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.cli.PositionInputs.Input;
import gomoku.api.rules.Referee;
import gomoku.api.study.ForcedFoul;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The wording that the commands share. */
final class OutputText {
    private OutputText() {}

    /** The input as it was given, less anything that would steer a terminal. */
    static String heading(Input input) {
        return input.text().replaceAll("\\p{Cc}", " ");
    }

    /** A line from the position. Where it wins by forcing a foul, it ends with the four and names the foul. */
    static String line(Referee referee, Position position, List<Point> line) {
        return ForcedFoul.in(referee, position, line)
                .map(foul -> (moves(foul.line()) + " [" + foul.sentence() + "]").strip())
                .orElse(moves(line));
    }

    static @Nullable Map<String, Object> fields(Optional<ForcedFoul> foul) {
        return foul.map(found -> new TreeMap<String, Object>(Map.of("point", found.point(), "name", found.name())))
                .orElse(null);
    }

    static String moves(List<Point> line) {
        return line.stream().map(Point::toString).collect(Collectors.joining(" "));
    }
}
