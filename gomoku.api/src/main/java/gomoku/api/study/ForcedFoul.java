package gomoku.api.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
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

    /** The foul that a line from the position rests on. Such a line ends with a move of no meaning, and the five. */
    public static Optional<ForcedFoul> in(Referee referee, Position position, List<Point> line) {
        if (line.size() < 2) {
            return Optional.empty();
        }
        List<Point> forcing = line.subList(0, line.size() - 2);
        Ruling<GameState> afterFour = ReplayedLine.ofActions(
                        GameState.of(position),
                        forcing.stream().map(Action::place).toList(),
                        referee)
                .end();
        if (afterFour.isRefused()) {
            return Optional.empty();
        }
        Position facing = afterFour.value().position();
        Point five = line.get(line.size() - 1);
        // Against an open four, no block would have helped.
        if (!completesLine(referee, facing, five) || completesLine(referee, facing, line.get(line.size() - 2))) {
            return Optional.empty();
        }
        return Optional.ofNullable(referee.forbidden(afterFour.value()).get(five))
                .map(name -> new ForcedFoul(forcing, facing.toMove(), five, name));
    }

    private static boolean completesLine(Referee referee, Position facing, Point point) {
        return facing.board().isVacant(point)
                && FoulRules.of(referee.rules())
                        .map(FoulRules::lines)
                        .flatMap(rules -> rules.winAt(
                                facing.board(), point, facing.toMove().other()))
                        .isPresent();
    }

    /** Such as "Black cannot block at h8, which is a foul: double three." */
    public String sentence() {
        return tr("{0} cannot block at {1}, which is a foul: {2}.", defender.title(), point, name);
    }
}
