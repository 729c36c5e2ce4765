package gomoku.ai.basic;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Learns what a stone does by trying it on the rule set, which works under rules of any kind. */
final class RuleProbe {
    private static final int USUAL_LENGTH = 5;
    private static final int LONGEST_LINE_TRIED = 6;

    private final RuleSet rules;

    RuleProbe(RuleSet rules) {
        this.rules = rules;
    }

    /** The rules' own description; without one, a plain game with the shortest row that is seen to win. */
    LineRules lineRules(int size) {
        return described().orElseGet(() -> LineRules.inARow(shortestWinningRow(size)));
    }

    private Optional<LineRules> described() {
        return FoulRules.of(rules).map(FoulRules::lines);
    }

    private int shortestWinningRow(int size) {
        Board board = Board.empty(size);
        for (int stones = 1; stones <= Math.min(size, LONGEST_LINE_TRIED); stones++) {
            Point next = new Point(stones - 1, size / 2);
            if (wins(Position.of(board, Colour.WHITE), next)) {
                return stones;
            }
            board = board.with(next, Colour.WHITE);
        }
        return USUAL_LENGTH;
    }

    /** The position after the side to move plays there; empty if the rules refuse the move. */
    Optional<Position> after(Position position, Point point) {
        Ruling<Position> next = rules.play(position, Move.at(position.toMove(), point));
        return next.isAccepted() ? Optional.of(next.value()) : Optional.empty();
    }

    boolean wins(Position position, Point point) {
        return after(position, point)
                .filter(next -> isWonBy(next, position.toMove()))
                .isPresent();
    }

    /** Whether the move is allowed and does not lose on the spot. */
    boolean isSafe(Position position, Point point) {
        return after(position, point)
                .filter(next -> !isWonBy(next, position.toMove().other()))
                .isPresent();
    }

    /** Where the colour would win at once, if it were its turn. */
    List<Point> winningPoints(Position position, Colour colour) {
        Position turn = position.withToMove(colour);
        Board board = position.board();
        Optional<LineRules> lines = described();
        return board.vacantPoints().stream()
                .filter(point -> lines.isPresent()
                        ? lines.get().winAt(board, point, colour).isPresent()
                        : wins(turn, point))
                .toList();
    }

    Set<Point> fouls(Position position, Colour colour) {
        return rules.forbidden(position.withToMove(colour)).keySet();
    }

    private static boolean isWonBy(Position position, Colour colour) {
        return position.outcome().flatMap(Outcome::winner).equals(Optional.of(colour));
    }
}
