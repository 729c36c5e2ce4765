package gomoku.api.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.List;
import java.util.Optional;

/**
 * The end of a win in which the defender may not block the last four.
 *
 * @param line the moves as far as that four
 * @param defender the side that may not block
 * @param point where it would have to
 * @param name the foul, such as "double three"
 */
public record ForcedFoul(List<Point> line, Colour defender, Point point, String name) {
    /** Copies the line. */
    public ForcedFoul {
        line = List.copyOf(line);
    }

    /**
     * The foul that a line from the position rests on. The line ends with that four, or as the solver's do, with a move
     * of no meaning and the five after it.
     */
    public static Optional<ForcedFoul> in(Referee referee, Position position, List<Point> line) {
        return after(referee, position, line.subList(0, Math.max(0, line.size() - 2)))
                .filter(foul -> !line.isEmpty() && foul.point().equals(line.get(line.size() - 1)))
                .or(() -> line.isEmpty() ? Optional.empty() : after(referee, position, line));
    }

    private static Optional<ForcedFoul> after(Referee referee, Position position, List<Point> forcing) {
        Ruling<GameState> played = ReplayedLine.ofActions(
                        GameState.of(position),
                        forcing.stream().map(Action::place).toList(),
                        referee)
                .end();
        if (played.isRefused() || played.value().position().outcome().isPresent()) {
            return Optional.empty();
        }
        Position facing = played.value().position();
        Colour defender = facing.toMove();
        List<Point> fives = fives(referee, facing.board(), defender.other());
        // Against an open four no block would have helped, and a five of one's own needs none.
        if (fives.size() != 1 || !fives(referee, facing.board(), defender).isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(referee.forbidden(played.value()).get(fives.get(0)))
                .map(name -> new ForcedFoul(forcing, defender, fives.get(0), name));
    }

    private static List<Point> fives(Referee referee, Board board, Colour colour) {
        return FoulRules.of(referee.rules()).map(FoulRules::lines).stream()
                .flatMap(lines -> board.vacantPoints().stream()
                        .filter(point -> lines.winAt(board, point, colour).isPresent()))
                .toList();
    }

    /** Such as "Black cannot block at h8, which is a foul: double three." */
    public String sentence() {
        return tr("{0} cannot block at {1}, which is a foul: {2}.", defender.title(), point, name);
    }
}
