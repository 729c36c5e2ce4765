package gomoku.engine.ai;

import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.Turn;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.LineRules;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Answers an opening protocol for a player that can only choose moves. It is sensible, not strong. */
final class FallbackNegotiator {
    private static final int LINE = 5;
    private static final int LINES_THROUGH_A_POINT = 4 * LINE;
    private static final int MODEST_COUNT = 2;

    private FallbackNegotiator() {}

    static Action answer(AiPlayer player, Turn turn) throws Exception {
        GameState state = turn.state();
        List<Point> points = playablePoints(turn);
        if (points.isEmpty()) {
            return choice(turn);
        }
        Action.Kind kind = turn.decision().pointKind().orElseThrow();
        if (kind == Action.Kind.PICK) {
            Colour mover = state.position().toMove();
            Comparator<Point> worstForMover =
                    Comparator.comparingInt(point -> prospects(state.board().with(point, mover), mover));
            return Action.pick(Collections.min(points, worstForMover));
        }
        // The player's own wish where the protocol allows it, and else the nearest point that it does allow.
        Point wish = state.offers().isEmpty()
                ? wish(player, turn, points)
                : state.offers().get(0);
        Comparator<Point> nearest = Comparator.comparingInt(wish::distanceTo);
        return Action.at(
                kind,
                Collections.min(points, nearest.thenComparingInt(state.board().centre()::distanceTo)));
    }

    private static Point wish(AiPlayer player, Turn turn, List<Point> points) throws Exception {
        return points.size() == 1
                ? points.get(0)
                : Objects.requireNonNull(player.chooseMove(turn), "it gave no answer");
    }

    private static List<Point> playablePoints(Turn turn) {
        List<Point> allowed = turn.decision().allowedPoints(turn.state().board());
        Map<Point, String> fouls = turn.referee().forbidden(turn.state());
        List<Point> clean =
                allowed.stream().filter(point -> !fouls.containsKey(point)).toList();
        return clean.isEmpty() ? allowed : clean;
    }

    private static Action choice(Turn turn) {
        List<Action> choices =
                turn.decision().choices().stream().map(Decision.Choice::action).toList();
        Action ofColour =
                turn.state().colourOf(turn.seat()) == betterColour(turn.position()) ? Action.STAY : Action.SWAP;
        return Stream.concat(
                        Stream.of(ofColour, Action.count(MODEST_COUNT)).filter(choices::contains), choices.stream())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the opening leaves it nothing to choose"));
    }

    private static Colour betterColour(Position position) {
        Colour mover = position.toMove();
        // Having the move is worth one more stone in the open.
        return prospects(position.board(), mover) + LINES_THROUGH_A_POINT >= prospects(position.board(), mover.other())
                ? mover
                : mover.other();
    }

    /** The lines that the colour could still complete, each counted the more, the more of its stones it has. */
    private static int prospects(Board board, Colour colour) {
        int sum = 0;
        for (Point stone : board.stones(colour)) {
            for (Point step : LineRules.DIRECTIONS) {
                for (int back = 0; back < LINE; back++) {
                    sum += stonesInOpenLine(board, colour, stone.plus(-back * step.column(), -back * step.row()), step);
                }
            }
        }
        return sum;
    }

    private static int stonesInOpenLine(Board board, Colour colour, Point start, Point step) {
        int stones = 0;
        for (int i = 0; i < LINE; i++) {
            Point point = start.plus(i * step.column(), i * step.row());
            if (board.holds(point, colour)) {
                stones++;
            } else if (!board.isVacant(point)) {
                return 0;
            }
        }
        return stones;
    }
}
