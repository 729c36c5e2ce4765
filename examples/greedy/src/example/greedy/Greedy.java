package example.greedy;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.*;
import gomoku.api.board.*;
import gomoku.api.rules.*;
import java.util.Comparator;

/** Plays where it makes or breaks the longest lines. It asks the rules what is allowed, so it plays under any. */
public final class Greedy implements AiProvider {
    @Override
    public String id() {
        return "greedy";
    }

    @Override
    public String name() {
        return tr("Greedy");
    }

    @Override
    public AiPlayer create(AiOptions options) {
        return turn -> {
            Board board = turn.position().board();
            Colour own = turn.position().toMove();
            var fouls = turn.rules().forbidden(turn.position());
            return board.vacantPoints().stream()
                    .sorted(Comparator.<Point, Boolean>comparing(fouls::containsKey)
                            .thenComparing(point -> -2 * worth(board, point, own) - worth(board, point, own.other()))
                            .thenComparing(board.centre()::distanceTo))
                    .filter(point -> turn.rules().play(turn.position(), Move.at(own, point)).isAccepted())
                    .findFirst()
                    .orElseThrow();
        };
    }

    /** Each stone that the point would join makes a line worth eight times as much. */
    private static int worth(Board board, Point point, Colour colour) {
        return LineRules.DIRECTIONS.stream()
                .mapToInt(step -> run(board, point, colour, step, 1) + run(board, point, colour, step, -1))
                .map(stones -> 1 << (3 * Math.min(stones, 4)))
                .sum();
    }

    private static int run(Board board, Point from, Colour colour, Point step, int sign) {
        Point next = from.plus(sign * step.column(), sign * step.row());
        return board.holds(next, colour) ? 1 + run(board, next, colour, step, sign) : 0;
    }
}
