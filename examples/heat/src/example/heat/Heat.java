package example.heat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The measure. A stone warms the vacant points on its lines, the nearest most, up to the next stone. */
record Heat(Map<Point, Integer> points) {
    private static final int[][] STEPS = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

    static Heat of(Board board, int reach) {
        Map<Point, Integer> points = new TreeMap<>();
        for (Colour colour : Colour.values()) {
            for (Point stone : board.stones(colour)) {
                for (int[] step : STEPS) {
                    Point point = stone.plus(step[0], step[1]);
                    for (int warmth = reach; warmth > 0 && board.contains(point) && board.isVacant(point); warmth--) {
                        points.merge(point, warmth, Integer::sum);
                        point = point.plus(step[0], step[1]);
                    }
                }
            }
        }
        return new Heat(points);
    }

    Optional<Point> hottest() {
        return points.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }
}
