package gomoku.ai.basic;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The moves worth making in one position. Each is safe to play; of equal ones, the earliest candidate is taken. */
final class CandidateMoves {
    private static final int NEAR = 2;

    private final Position position;
    private final Board board;
    private final Colour own;
    private final List<Point> candidates;
    private final RuleProbe probe;
    private final ShapeReader reader;

    CandidateMoves(Position position, List<Point> candidates, RuleProbe probe, ShapeReader reader) {
        this.position = position;
        this.board = position.board();
        this.own = position.toMove();
        this.candidates = candidates;
        this.probe = probe;
        this.reader = reader;
    }

    Optional<Point> winningMove() {
        return candidates.stream()
                .filter(probe.winningPoints(position, own)::contains)
                .findFirst();
    }

    /** Takes the winning point that leaves the opponent fewest: in caro, one stone can spoil two. */
    Optional<Point> blockOfFour() {
        List<Point> threats = probe.winningPoints(position, own.other());
        return best(candidates.stream().filter(threats::contains), point -> -threatsLeftAfter(point));
    }

    private int threatsLeftAfter(Point point) {
        return probe.after(position, point)
                .map(next -> probe.winningPoints(next, own.other()).size())
                .orElse(0);
    }

    Optional<Point> blockOfOpenThree() {
        Set<Point> barred = probe.fouls(position, own.other());
        return best(
                candidates.stream()
                        .filter(point -> !barred.contains(point)
                                && reader.shapesAt(board, point, own.other()).contains(Shape.OPEN_FOUR)),
                point -> score(point, own.other(), Shape::defence));
    }

    /** A point where the opponent would foul needs no defending. */
    Optional<Point> bestShapes() {
        if (board.stoneCount() == 0) {
            return Optional.empty();
        }
        Set<Point> barred = probe.fouls(position, own.other());
        return best(
                nearestFirst().stream(),
                point -> score(point, own, Shape::attack)
                        + (barred.contains(point) ? 0 : score(point, own.other(), Shape::defence)));
    }

    /** A foul only when every point is one. */
    Point nearTheStones() {
        List<Point> points = nearestFirst();
        return firstSafe(points.stream())
                .or(() -> points.stream()
                        .filter(point -> probe.after(position, point).isPresent())
                        .findFirst())
                .orElseGet(() -> points.get(0));
    }

    /** True when neither side can make anything more, or the other's shapes are real and far better. */
    boolean wouldSettleForDraw(Colour colour) {
        long mine = potential(colour);
        long theirs = potential(colour.other());
        boolean winsNow = colour == own && winningMove().isPresent();
        boolean deadlocked = mine + theirs == 0 && board.stoneCount() > candidates.size();
        return !winsNow && (deadlocked || theirs > 2 * mine + Shape.OPEN_THREE.attack() * 10L);
    }

    private long potential(Colour colour) {
        return candidates.stream()
                .mapToLong(point -> score(point, colour, Shape::attack))
                .sum();
    }

    private int score(Point point, Colour colour, ToIntFunction<Shape> value) {
        int sum = 0;
        for (Shape shape : reader.shapesAt(board, point, colour)) {
            sum += value.applyAsInt(shape);
        }
        return sum;
    }

    private List<Point> nearestFirst() {
        if (board.stoneCount() == 0) {
            return ranked(candidates.stream(), point -> -point.distanceTo(board.centre()))
                    .toList();
        }
        return ranked(candidates.stream(), point -> isNearAStone(point) ? 1 : 0).toList();
    }

    private boolean isNearAStone(Point point) {
        for (int column = point.column() - NEAR; column <= point.column() + NEAR; column++) {
            for (int row = point.row() - NEAR; row <= point.row() + NEAR; row++) {
                if (board.contains(column, row) && !board.isVacant(column, row)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Optional<Point> best(Stream<Point> points, ToIntFunction<Point> score) {
        return firstSafe(ranked(points, score));
    }

    private Optional<Point> firstSafe(Stream<Point> points) {
        return points.filter(point -> probe.isSafe(position, point)).findFirst();
    }

    private static Stream<Point> ranked(Stream<Point> points, ToIntFunction<Point> score) {
        record Scored(Point point, int score) {}
        return points.map(point -> new Scored(point, score.applyAsInt(point)))
                .sorted(Comparator.comparingInt(Scored::score).reversed())
                .map(Scored::point);
    }
}
