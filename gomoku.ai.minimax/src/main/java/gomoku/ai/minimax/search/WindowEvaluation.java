package gomoku.ai.minimax.search;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;

/** Evaluates a board of unknown rules by its <em>windows</em>: runs of a winning length that hold only one colour. */
final class WindowEvaluation {
    private static final int USUAL_LENGTH = 5;
    private static final int LONGEST = 9;

    /** The worth of a window by the number of stones that it lacks. */
    private static final int[] WORTH = {4000, 400, 48, 8, 1};

    private final int length;

    /** Learns the winning length by laying stones in a row until the referee ends the game. */
    WindowEvaluation(RuleSet rules, int size) {
        Position position = Position.empty(size);
        int stones = 0;
        while (position.outcome().isEmpty() && stones < Math.min(size, LONGEST)) {
            Move move = Move.at(Colour.WHITE, new Point(stones++, 0));
            Ruling<Position> next = rules.play(position.withToMove(Colour.WHITE), move);
            position = next.isAccepted() ? next.value() : position;
        }
        length = position.outcome().isPresent() ? stones : USUAL_LENGTH;
    }

    /** How well the colour stands when it is to move. */
    int score(Board board, Colour colour) {
        int score = 0;
        for (Point step : LineRules.DIRECTIONS) {
            for (int column = 0; column < board.size(); column++) {
                for (int row = 0; row < board.size(); row++) {
                    int stones = stones(board, column, row, step, colour);
                    score += stones > 0 ? 2 * worth(stones) : stones < 0 ? -worth(-stones) : 0;
                }
            }
        }
        return score;
    }

    /** How much a stone on the point would build for the colour and spoil for the other. */
    int policyScore(Board board, Point point, Colour colour) {
        int policyScore = 0;
        for (Point step : LineRules.DIRECTIONS) {
            for (int back = 0; back < length; back++) {
                int stones = stones(
                        board, point.column() - back * step.column(), point.row() - back * step.row(), step, colour);
                policyScore += stones > 0 ? 3 * worth(stones + 1) : stones < 0 ? 2 * worth(1 - stones) : 0;
            }
        }
        return policyScore;
    }

    private int worth(int stones) {
        return WORTH[Math.max(0, Math.min(length - stones, WORTH.length - 1))];
    }

    /** The stones in the window that starts here, negative if the other colour's; 0 if it is mixed or off the board. */
    private int stones(Board board, int column, int row, Point step, Colour colour) {
        int last = length - 1;
        if (!board.contains(column, row) || !board.contains(column + last * step.column(), row + last * step.row())) {
            return 0;
        }
        int own = 0;
        int other = 0;
        for (int i = 0; i < length; i++) {
            int x = column + i * step.column();
            int y = row + i * step.row();
            own += board.holds(x, y, colour) ? 1 : 0;
            other += board.holds(x, y, colour.other()) ? 1 : 0;
        }
        return own > 0 && other > 0 ? 0 : own - other;
    }
}
