package gomoku.support.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.Referee;
import java.util.Optional;

/** A line that looks like a win and is none, which a newcomer takes for a fault of the program. */
public final class NearMiss {
    private NearMiss() {}

    /** Why the last move did not win, if it made a line that would have won in freestyle. */
    public static Optional<String> of(String ruleId, Position after, BoardService boards) {
        Ruling<Referee> referee = boards.referee(ruleId, after.board().size());
        if (referee.isRefused() || after.outcome().isPresent()) {
            return Optional.empty();
        }
        return after.lastMove()
                .flatMap(move -> move.point()
                        .flatMap(point -> FoulRules.of(referee.value().rules())
                                .map(FoulRules::lines)
                                .flatMap(rules -> of(rules, after.board(), point, move.colour()))));
    }

    private static Optional<String> of(LineRules rules, Board board, Point point, Colour colour) {
        return LineRules.inARow(rules.length())
                .winAt(board, point, colour)
                .map(line -> line.points().size())
                .map(stones -> stones > rules.length()
                        ? tr(
                                "{0} has {1} in a row, which is too many: under these rules only exactly {2} win.",
                                colour.title(), stones, rules.length())
                        : tr(
                                "{0} has {1} in a row, but under these rules a line that is blocked at both ends does not win.",
                                colour.title(), stones));
    }
}
