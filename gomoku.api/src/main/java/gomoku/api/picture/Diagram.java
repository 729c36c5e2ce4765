package gomoku.api.picture;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.record.Mark;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Scene;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A scene, and how it is to be drawn, immutable. */
public final class Diagram {
    private static final int CROP_MARGIN = 2;

    private final Scene scene;
    private List<Overlay> overlays = List.of();
    private String caption = "";
    private Point lowerLeft = new Point(0, 0);
    private Point upperRight;
    private OptionalInt firstMove;
    private int firstNumber = 1;
    private boolean coordinates = true;
    private boolean blackAndWhite;
    private Optional<Diagram> answer = Optional.empty();

    private Diagram(Scene scene) {
        this.scene = scene;
        upperRight = new Point(last(), last());
        firstMove = scene.numberedFrom().stream().map(before -> before + 1).findFirst();
    }

    /** The whole board in colour, with coordinates, and numbered if the scene is. */
    public static Diagram of(Scene scene) {
        return new Diagram(scene);
    }

    /** Sets {@link #overlays()}. */
    public Diagram withOverlays(List<Overlay> value) {
        return changed(copy -> copy.overlays = List.copyOf(value));
    }

    /** Sets {@link #caption()}. */
    public Diagram withCaption(String text) {
        return changed(copy -> copy.caption = text);
    }

    /** Shows only as much of the board as lies between two opposite corners. */
    public Diagram croppedTo(Point one, Point other) {
        return changed(copy -> {
            copy.lowerLeft = onBoard(Math.min(one.column(), other.column()), Math.min(one.row(), other.row()));
            copy.upperRight = onBoard(Math.max(one.column(), other.column()), Math.max(one.row(), other.row()));
        });
    }

    /** Shows only a square around the stones, marks and overlays, and those of the answer. */
    public Diagram cropped() {
        List<Point> points = Stream.concat(Stream.of(this), answer.stream())
                .flatMap(Diagram::points)
                .toList();
        if (points.isEmpty()) {
            return this;
        }
        IntSummaryStatistics columns = points.stream().mapToInt(Point::column).summaryStatistics();
        IntSummaryStatistics rows = points.stream().mapToInt(Point::row).summaryStatistics();
        int extent = Math.max(columns.getMax() - columns.getMin(), rows.getMax() - rows.getMin());
        int span = Math.min(last(), extent + 2 * CROP_MARGIN);
        ToIntFunction<IntSummaryStatistics> start =
                lines -> Math.max(0, Math.min(last() - span, (lines.getMin() + lines.getMax() - span) / 2));
        Point corner = new Point(start.applyAsInt(columns), start.applyAsInt(rows));
        return croppedTo(corner, corner.plus(span, span));
    }

    /** Numbers the moves from that one on, which counts from 1 and shows the given number. */
    public Diagram withNumbers(int fromMove, int number) {
        return changed(copy -> {
            copy.firstMove = OptionalInt.of(Math.max(1, fromMove));
            copy.firstNumber = number;
        });
    }

    /** Numbers no move, and marks the last one. */
    public Diagram withoutNumbers() {
        return changed(copy -> copy.firstMove = OptionalInt.empty());
    }

    /** Sets {@link #hasCoordinates()}. */
    public Diagram withCoordinates(boolean shown) {
        return changed(copy -> copy.coordinates = shown);
    }

    /** Sets {@link #isBlackAndWhite()}. */
    public Diagram withBlackAndWhite(boolean on) {
        return changed(copy -> copy.blackAndWhite = on);
    }

    /** Sets {@link #answer()}. */
    public Diagram withAnswer(Diagram solution) {
        return changed(copy -> copy.answer = Optional.of(solution));
    }

    /** The stones, the marks, the forbidden points and the outcome. */
    public Scene scene() {
        return scene;
    }

    /** What is drawn over the scene. The bar beside the board is left out. */
    public List<Overlay> overlays() {
        return overlays;
    }

    /** Lines of text that go with the board, of which the first is the heading; empty text for none. */
    public String caption() {
        return caption;
    }

    /** The lowest point on the left that is shown. */
    public Point lowerLeft() {
        return lowerLeft;
    }

    /** The highest point on the right that is shown. */
    public Point upperRight() {
        return upperRight;
    }

    /** The number that each point's stone bears, if it bears one. */
    public Map<Point, Integer> numbers() {
        Map<Point, Integer> numbers = new HashMap<>();
        List<Move> moves = scene.position().moves();
        firstMove.ifPresent(first -> IntStream.rangeClosed(first, moves.size())
                .forEach(move -> moves.get(move - 1)
                        .point()
                        .ifPresent(point -> numbers.put(point, move - first + firstNumber))));
        return Map.copyOf(numbers);
    }

    /** Whether the lines are named along the edges. */
    public boolean hasCoordinates() {
        return coordinates;
    }

    /** Whether it is drawn in black on white, as in a book, and not on wood. */
    public boolean isBlackAndWhite() {
        return blackAndWhite;
    }

    /** What a sheet shows for it among the answers. */
    public Optional<Diagram> answer() {
        return answer;
    }

    private Stream<Point> points() {
        Board board = scene.position().board();
        return Stream.of(
                        board.stones(Colour.BLACK).stream(),
                        board.stones(Colour.WHITE).stream(),
                        scene.state().offers().stream(),
                        scene.marks().stream().map(Mark::point),
                        overlays.stream().flatMap(overlay -> overlay.points().stream()))
                .flatMap(points -> points)
                .filter(board::contains);
    }

    private int last() {
        return scene.position().board().size() - 1;
    }

    private Point onBoard(int column, int row) {
        return new Point(Math.max(0, Math.min(last(), column)), Math.max(0, Math.min(last(), row)));
    }

    private Diagram changed(Consumer<Diagram> change) {
        Diagram copy = new Diagram(scene);
        copy.overlays = overlays;
        copy.caption = caption;
        copy.lowerLeft = lowerLeft;
        copy.upperRight = upperRight;
        copy.firstMove = firstMove;
        copy.firstNumber = firstNumber;
        copy.coordinates = coordinates;
        copy.blackAndWhite = blackAndWhite;
        copy.answer = answer;
        change.accept(copy);
        return copy;
    }
}
