package gomoku.records.picture;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.picture.Diagram;
import gomoku.api.record.Mark;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Scene;
import gomoku.support.Printable;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws a diagram's board, with all that the window's board would show on it. */
final class BoardDrawing {
    private static final double STONE = 0.47 * BoardFrame.CELL;
    private static final int LONGEST_LABEL = 8;
    private static final int BAND = 0xC8C8C8;
    private static final int ACCENT_ON_BLACK = 0xFF8A70;
    private static final Canvas.Shading BLACK = new Canvas.Shading("black", 0x5C5F66, 0x0B0B0D);
    private static final Canvas.Shading WHITE = new Canvas.Shading("white", 0xFFFFFF, 0xD2D0C8);

    private final Scene scene;
    private final Board board;
    private final BoardFrame frame;
    private final Ink ink;
    private final List<Overlay> overlays;
    private final Map<Point, Integer> numbers;
    private final Map<Point, Mark> marks = new LinkedHashMap<>();

    BoardDrawing(Diagram diagram) {
        scene = diagram.scene();
        board = scene.position().board();
        frame = new BoardFrame(diagram);
        ink = diagram.isBlackAndWhite() ? Ink.PRINT : Ink.WOOD;
        numbers = diagram.numbers();
        overlays = diagram.overlays().stream()
                .filter(overlay ->
                        !overlay.points().isEmpty() && overlay.points().stream().allMatch(frame::shows))
                .toList();
        Stream.of(
                        scene.state().offers().stream().map(offer -> Mark.of(offer, Mark.Shape.CIRCLE)),
                        scene.marks().stream(),
                        overlays.stream().flatMap(overlay -> overlay.mark().stream()))
                .flatMap(some -> some)
                .filter(mark -> frame.shows(mark.point()))
                .forEach(mark -> marks.put(mark.point(), mark));
    }

    BoardFrame frame() {
        return frame;
    }

    Ink ink() {
        return ink;
    }

    /** All the text on the board. */
    Stream<String> texts() {
        return Stream.concat(
                        marks.values().stream().map(Mark::text),
                        overlays.stream().map(Overlay::text))
                .map(BoardDrawing::shortened);
    }

    /** The ground must be there already. */
    void draw(Canvas canvas) {
        overlays.stream()
                .filter(overlay -> overlay.kind() == Overlay.Kind.SHADE)
                .forEach(shade -> canvas.disc(
                        frame.spot(shade.points().get(0)),
                        BoardFrame.CELL / 2,
                        ink.faded(ink.of(shade.tone()), 0.66 * shade.value().orElse(0))));
        // In print a ring would crowd a stone's number, so a grey band lies under the stones that decided the game.
        List<Canvas.Spot> decisive = scene.outcome().map(Outcome::points).orElse(List.of()).stream()
                .filter(frame::shows)
                .map(frame::spot)
                .toList();
        if (ink == Ink.PRINT && !decisive.isEmpty()) {
            Stream<Canvas.Spot> band = Stream.concat(Stream.of(decisive.get(0)), decisive.stream());
            canvas.strokes(List.of(band.toList()), 2 * STONE + 18, BAND);
        }
        frame.draw(canvas, ink, marks);
        if (ink == Ink.WOOD) {
            stones().forEach(stone -> canvas.shadow(frame.spot(stone).plus(2, 3), STONE + 4));
        }
        stones().forEach(stone -> drawStone(canvas, stone, board.stoneAt(stone).orElseThrow()));
        scene.forbidden().keySet().stream()
                .filter(frame::shows)
                .sorted()
                .forEach(point -> canvas.strokes(outline(Mark.Shape.CROSS, frame.spot(point)), 5, ink.accent));
        if (ink == Ink.WOOD) {
            decisive.forEach(at -> canvas.strokes(List.of(circle(at, STONE - 1)), 4, ink.accent));
        }
        marks.values().forEach(mark -> drawMark(canvas, mark));
        overlays.forEach(overlay -> drawOverlay(canvas, overlay));
    }

    private Stream<Point> stones() {
        return Stream.of(Colour.values())
                .flatMap(colour -> board.stones(colour).stream())
                .filter(frame::shows);
    }

    private void drawStone(Canvas canvas, Point stone, Colour colour) {
        Canvas.Spot at = frame.spot(stone);
        if (ink == Ink.WOOD) {
            canvas.ball(at, STONE, colour == Colour.BLACK ? BLACK : WHITE);
        } else {
            canvas.disc(at, STONE + 0.5, ink.grid);
            canvas.disc(at, STONE - 2, Ink.of(colour));
        }
        if (marks.containsKey(stone)) {
            return;
        }
        boolean last = scene.position().lastMove().flatMap(Move::point).equals(Optional.of(stone));
        int accent = colour == Colour.BLACK ? ACCENT_ON_BLACK : ink.accent;
        int contrast = last && ink == Ink.WOOD ? accent : Ink.on(colour);
        Integer number = numbers.get(stone);
        if (number != null) {
            StrokeFont.write(canvas, number.toString(), at, ink == Ink.WOOD ? 19 : 26, 1.35 * STONE, contrast);
        } else if (last && numbers.isEmpty()) {
            canvas.disc(at, 7, contrast);
        }
    }

    private void drawMark(Canvas canvas, Mark mark) {
        Canvas.Spot at = frame.spot(mark.point());
        int colour = board.stoneAt(mark.point()).map(Ink::on).orElse(ink.mark);
        if (mark.shape() == Mark.Shape.LABEL) {
            drawLabel(canvas, mark.text(), at, 23, colour);
        } else {
            canvas.strokes(outline(mark.shape(), at), 3, colour);
        }
    }

    private void drawOverlay(Canvas canvas, Overlay overlay) {
        Point point = overlay.points().get(0);
        Canvas.Spot at = frame.spot(point);
        int tone = ink.of(overlay.tone());
        Colour stone = overlay.colour().orElse(Colour.BLACK);
        switch (overlay.kind()) {
            case LABEL -> {
                canvas.disc(at, STONE - 2, tone);
                drawLabel(canvas, overlay.text(), at, 16, Ink.on(overlay.tone()));
            }
            case BADGE -> {
                canvas.disc(at.plus(21, -21), 14, tone);
                drawLabel(canvas, overlay.text(), at.plus(21, -21), 15, Ink.on(overlay.tone()));
            }
            case GHOST -> {
                canvas.disc(at, STONE, ink.faded(ink.grid, 0.55));
                canvas.disc(at, STONE - 1.5, ink.faded(Ink.of(stone), 0.6));
                drawLabel(canvas, overlay.text(), at, 19, Ink.on(stone));
            }
            case NEXT_MOVE -> {
                if (marks.containsKey(point)) {
                    canvas.strokes(List.of(circle(at, STONE - 1)), 3, Ink.of(stone));
                } else {
                    double radius = 9 + 3 * overlay.value().orElse(0);
                    canvas.disc(at, radius + 1, ink.grid);
                    canvas.disc(at, radius, Ink.of(stone));
                }
            }
            case LINE ->
                canvas.strokes(
                        List.of(overlay.points().stream().map(frame::spot).toList()), 5, tone);
            default -> {}
        }
    }

    /** {@code height} is that of a capital. */
    private static void drawLabel(Canvas canvas, String text, Canvas.Spot at, double height, int colour) {
        String label = shortened(text);
        if (StrokeFont.canWrite(label)) {
            StrokeFont.write(canvas, label, at, height, 1.5 * STONE, colour);
        } else {
            Lettering letters = new Lettering(label, 1.5 * height, true).within(1.75 * STONE);
            canvas.text(letters, at.plus(-letters.width() / 2, 0.37 * letters.size()), colour);
        }
    }

    private static String shortened(String label) {
        String text = Printable.words(Normalizer.normalize(label, Normalizer.Form.NFC));
        return text.substring(
                0, text.offsetByCodePoints(0, Math.min(LONGEST_LABEL, text.codePointCount(0, text.length()))));
    }

    private static List<List<Canvas.Spot>> outline(Mark.Shape shape, Canvas.Spot at) {
        return switch (shape) {
            case SQUARE ->
                List.of(List.of(
                        at.plus(-12, -12), at.plus(12, -12), at.plus(12, 12), at.plus(-12, 12), at.plus(-12, -12)));
            case TRIANGLE -> List.of(List.of(at.plus(0, -16), at.plus(14, 9), at.plus(-14, 9), at.plus(0, -16)));
            case CROSS ->
                List.of(List.of(at.plus(-11, -11), at.plus(11, 11)), List.of(at.plus(11, -11), at.plus(-11, 11)));
            default -> List.of(circle(at, 14));
        };
    }

    private static List<Canvas.Spot> circle(Canvas.Spot centre, double radius) {
        return StrokeFont.arc(centre, radius, radius, 0, 360);
    }
}
