package gomoku.ui.swt.board;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.game.GameSettings;
import gomoku.api.options.Options;
import gomoku.api.record.Mark;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.ui.Scene;
import gomoku.ui.swt.preferences.WindowOptions;
import java.util.Collection;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A scene as the user's preferences have it drawn. Equal renderings look the same, so most snapshots need no drawing.
 *
 * @param labels the move numbers, if they are shown
 * @param area the points to shade, when the opening confines the next one
 * @param playable the points that the user can choose now
 */
public record Rendering(
        Position position,
        Optional<Outcome> outcome,
        Map<Point, Integer> labels,
        List<Point> offers,
        List<Mark> marks,
        Map<Point, String> forbidden,
        Set<Point> area,
        Set<Point> playable,
        boolean coordinates) {

    /** Without a scene, it is an empty board. */
    public static Rendering of(Optional<Scene> shown, Options options) {
        GameSettings usual = GameSettings.DEFAULT;
        Scene scene = shown.orElseGet(() -> Scene.builder(usual.ruleId(), GameState.of(Position.empty(usual.size())))
                .build());
        Position position = scene.position();
        boolean numbered = scene.numberedFrom().isPresent() || options.get(WindowOptions.MOVE_NUMBERS);
        return new Rendering(
                position,
                scene.outcome(),
                numbered ? moveNumbers(position, scene.numberedFrom().orElse(0)) : Map.of(),
                scene.state().offers(),
                scene.marks(),
                options.get(WindowOptions.FORBIDDEN_POINTS) ? scene.forbidden() : Map.of(),
                areaOf(scene.decision(), position.board()),
                Set.copyOf(scene.decision()
                        .map(decision -> decision.allowedPoints(position.board()))
                        .orElse(List.of())),
                options.get(WindowOptions.COORDINATES));
    }

    /** The points to shade for a decision. */
    private static Set<Point> areaOf(Optional<Decision> due, Board board) {
        return due.filter(decision -> !decision.pointKind().equals(Optional.of(Action.Kind.PICK)))
                .flatMap(Decision::area)
                .map(area -> withoutGaps(area, board))
                .orElse(Set.of());
    }

    /** An area lists vacant points only. Where it is a rectangle, or all but one, the stones in it are shaded too. */
    private static Set<Point> withoutGaps(Set<Point> area, Board board) {
        List<Point> others = board.vacantPoints().stream()
                .filter(point -> !area.contains(point))
                .toList();
        Predicate<Point> covered = others.stream().noneMatch(boxAround(area))
                ? boxAround(area)
                : boxAround(others).negate();
        Stream<Point> stones = Stream.of(Colour.values()).flatMap(colour -> board.stones(colour).stream());
        return Stream.concat(area.stream(), stones.filter(covered)).collect(Collectors.toSet());
    }

    private static Predicate<Point> boxAround(Collection<Point> points) {
        IntSummaryStatistics columns = points.stream().mapToInt(Point::column).summaryStatistics();
        IntSummaryStatistics rows = points.stream().mapToInt(Point::row).summaryStatistics();
        return point -> point.column() >= columns.getMin()
                && point.column() <= columns.getMax()
                && point.row() >= rows.getMin()
                && point.row() <= rows.getMax();
    }

    /** Numbers the moves from 1, leaving out so many at the start. */
    private static Map<Point, Integer> moveNumbers(Position position, int skipped) {
        Map<Point, Integer> numbers = new HashMap<>();
        List<Move> moves = position.moves();
        for (int i = skipped; i < moves.size(); i++) {
            int number = i + 1 - skipped;
            moves.get(i).point().ifPresent(point -> numbers.put(point, number));
        }
        return numbers;
    }

    /** The points that look different from before; empty if the whole board must be drawn anew. */
    public Optional<List<Point>> changesSince(Rendering before) {
        boolean sameGround = board().size() == before.board().size()
                && coordinates == before.coordinates
                && outcome.equals(before.outcome)
                && marks.equals(before.marks)
                && area.equals(before.area)
                && labels.isEmpty() == before.labels.isEmpty();
        return sameGround
                ? Optional.of(Board.empty(board().size()).vacantPoints().stream()
                        .filter(point -> !lookOf(point).equals(before.lookOf(point)))
                        .toList())
                : Optional.empty();
    }

    private List<Object> lookOf(Point point) {
        return List.of(
                board().stoneAt(point),
                labels.getOrDefault(point, 0),
                offers.contains(point),
                forbidden.containsKey(point),
                lastMove().equals(Optional.of(point)));
    }

    public Board board() {
        return position.board();
    }

    public Optional<Point> lastMove() {
        return position.lastMove().flatMap(Move::point);
    }
}
