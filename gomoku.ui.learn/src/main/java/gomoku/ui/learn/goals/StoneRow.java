package gomoku.ui.learn.goals;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.rules.LineRules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The stones of one shape, from end to end. A shape is defined by what more stones would turn it into, so the rule
 * set is only ever asked what wins.
 */
public record StoneRow(RowShape shape, List<Point> stones) {
    /** A two is so many stones short of a four. */
    private static final int MOST_ADDED = 2;

    /** The rows that a stone on the board belongs to, strongest first. */
    public static List<StoneRow> through(LineRules rules, Board board, Point stone) {
        Colour colour = board.stoneAt(stone).orElseThrow();
        return LineRules.DIRECTIONS.stream()
                .flatMap(step -> Probe.along(rules, board, stone, colour, step).stream())
                .sorted(Comparator.comparing(StoneRow::shape).reversed())
                .toList();
    }

    private StoneRow without(Point stone, RowShape lesser) {
        return new StoneRow(
                lesser, stones.stream().filter(each -> !each.equals(stone)).toList());
    }

    /** Tries stones on the gaps of one line. */
    private record Probe(LineRules rules, Point stone, Colour colour, List<Point> line) {
        static Optional<StoneRow> along(LineRules rules, Board whole, Point stone, Colour colour, Point step) {
            List<Point> line = IntStream.rangeClosed(-rules.length(), rules.length())
                    .mapToObj(away -> stone.plus(away * step.column(), away * step.row()))
                    .filter(whole::contains)
                    .toList();
            // With only this line's stones on the board, a win can lie nowhere else.
            Board board = Board.empty(whole.size());
            for (Point point : line) {
                board = whole.isVacant(point)
                        ? board
                        : board.with(point, whole.stoneAt(point).orElseThrow());
            }
            Probe probe = new Probe(rules, stone, colour, line);
            return probe.five(board).isPresent() ? probe.five(board) : probe.best(board, MOST_ADDED);
        }

        private Optional<StoneRow> best(Board board, int toAdd) {
            List<Point> gaps = line.stream().filter(board::isVacant).toList();
            List<StoneRow> fours = gaps.stream()
                    .flatMap(
                            gap -> five(board.with(gap, colour)).map(five -> five.without(gap, RowShape.FOUR)).stream())
                    .toList();
            if (!fours.isEmpty()) {
                return Optional.of(
                        fours.size() == 1
                                ? fours.get(0)
                                : new StoneRow(RowShape.OPEN_FOUR, fours.get(0).stones()));
            }
            return gaps.stream()
                    .filter(gap -> toAdd > 0)
                    .flatMap(gap -> best(board.with(gap, colour), toAdd - 1)
                            .flatMap(grown -> grown.shape().oneStoneShort().map(lesser -> grown.without(gap, lesser)))
                            .stream())
                    .max(Comparator.comparing(StoneRow::shape));
        }

        private Optional<StoneRow> five(Board board) {
            return rules.winAt(board, stone, colour).map(Outcome::points).map(row -> new StoneRow(RowShape.FIVE, row));
        }
    }
}
