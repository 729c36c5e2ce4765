package gomoku.ai.minimax.solver;

import static gomoku.ai.minimax.Positions.play;
import static gomoku.ai.minimax.Positions.winner;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Wins by fours, found with nothing but the rule set. */
final class BruteForce {
    private final RuleSet rules;
    private final LineRules lines;
    private final Map<List<Object>, Boolean> wins = new HashMap<>();

    BruteForce(RuleSet rules) {
        this.rules = rules;
        lines = FoulRules.of(rules).orElseThrow().lines();
    }

    static Position pass(Position position) {
        return position.withToMove(position.toMove().other());
    }

    boolean isWonBy(Colour attacker, Position position) {
        return position.outcome().isPresent() ? winner(position).equals(Optional.of(attacker)) : winsByFours(position);
    }

    /** The attacker is to move and has no win, but may have one again once the defender's four is dealt with. */
    boolean isDelay(Position position) {
        if (position.outcome().isPresent() || five(pass(position)).isEmpty()) {
            return false;
        }
        return blocks(position)
                .anyMatch(blocked -> five(pass(blocked)).isEmpty()
                        ? winsByFours(pass(blocked)) && !winsByFours(blocked)
                        : blocks(blocked).allMatch(next -> isWonBy(position.toMove(), next) || isDelay(next)));
    }

    Optional<Point> five(Position position) {
        return pointsInLineWith(4, position)
                .filter(point ->
                        lines.winAt(position.board(), point, position.toMove()).isPresent())
                .findFirst();
    }

    private boolean winsByFours(Position position) {
        List<Object> key = List.of(position.board(), position.toMove());
        if (!wins.containsKey(key)) {
            wins.put(
                    key,
                    five(position).isPresent()
                            || after(pointsInLineWith(3, position), position)
                                    .filter(next -> five(pass(next)).isPresent()
                                            && five(next).isEmpty())
                                    .anyMatch(next -> blocks(next).allMatch(this::winsByFours)));
        }
        return wins.get(key);
    }

    /** The positions in which the other side's five has been stopped. */
    private Stream<Position> blocks(Position position) {
        Point five = five(pass(position)).orElseThrow();
        Colour side = position.toMove();
        Stream<Point> spoiling = position.board().vacantPoints().stream()
                .filter(point -> point.equals(five)
                        || (lines.blockedEndsSpoil()
                                && lines.winAt(position.board().with(point, side), five, side.other())
                                        .isEmpty()));
        return after(spoiling, position).filter(next -> five(next).isEmpty());
    }

    /** Leaves out the fouls. */
    private Stream<Position> after(Stream<Point> moves, Position position) {
        return moves.map(point -> play(rules, position, point))
                .filter(next -> winner(next).isEmpty());
    }

    /** The vacant points that have so many of the mover's stones within reach on one line. */
    private static Stream<Point> pointsInLineWith(int stones, Position position) {
        return position.board().vacantPoints().stream().filter(point -> {
            for (Point step : LineRules.DIRECTIONS) {
                int count = 0;
                for (int far = -4; far <= 4; far++) {
                    int column = point.column() + far * step.column();
                    count += position.board().holds(column, point.row() + far * step.row(), position.toMove()) ? 1 : 0;
                }
                if (count >= stones) {
                    return true;
                }
            }
            return false;
        });
    }
}
