package gomoku.records.picture;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.format.FormatException;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.text.Text;
import gomoku.support.Printable;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws a position: the board with its coordinates, numbered stones, the winning line, and the marks. */
final class Diagram {
    static final Text LEFT_OUT = Text.of("everything but the position");

    private static final double CELL = 60;
    private static final double MARGIN = 75;
    private static final double STONE = 0.47 * CELL;
    private static final int LONGEST_LABEL = 8;

    private static final int LIGHT_WOOD = 0xEFCF94;
    private static final int DARK_WOOD = 0xDCB068;
    private static final int INK = 0x4F3818;
    private static final int ACCENT = 0xD2321E;
    private static final int ACCENT_ON_BLACK = 0xFF8A70;
    private static final int MARK = 0x14488F;
    private static final Canvas.Shading BLACK = new Canvas.Shading("black", 0x5C5F66, 0x0B0B0D);
    private static final Canvas.Shading WHITE = new Canvas.Shading("white", 0xFFFFFF, 0xD2D0C8);

    private final GameState state;
    private final Board board;
    private final Map<Point, Mark> marks = new LinkedHashMap<>();
    private final Map<Point, Integer> numbers = new HashMap<>();

    private Diagram(GameState state, List<Mark> shown) {
        this.state = state;
        this.board = state.board();
        state.offers().forEach(offer -> marks.put(offer, Mark.of(offer, Mark.Shape.CIRCLE)));
        shown.stream().filter(mark -> board.contains(mark.point())).forEach(mark -> marks.put(mark.point(), mark));
        List<Move> moves = state.position().moves();
        for (int i = 0; i < moves.size(); i++) {
            int number = i + 1;
            moves.get(i).point().ifPresent(point -> numbers.put(point, number));
        }
    }

    /** The position at the head. A game whose rules are not installed is drawn all the same. */
    static Diagram of(GameRecord game, BoardService boards) throws FormatException {
        Ruling<GameState> judged =
                boards.referee(game.ruleId(), game.openingId(), game.size()).flatMap(game::replay);
        Ruling<GameState> state = judged.isAccepted() ? judged : game.replay(boards.plainReferee(game.size()));
        if (state.isRefused()) {
            throw new FormatException(state.refusal());
        }
        return new Diagram(state.value(), game.line().get(game.head()).marks());
    }

    /** The length of a side in pixels. */
    int side() {
        return (int) (2 * MARGIN + (board.size() - 1) * CELL);
    }

    void draw(Canvas canvas) {
        canvas.background(LIGHT_WOOD, DARK_WOOD);
        drawGrid(canvas);
        drawCoordinates(canvas);
        for (Colour colour : Colour.values()) {
            board.stones(colour).forEach(stone -> canvas.shadow(spot(stone).plus(2, 3), STONE + 4));
        }
        for (Colour colour : Colour.values()) {
            board.stones(colour).forEach(stone -> drawStone(canvas, stone, colour));
        }
        for (Point decisive : state.position().outcome().map(Outcome::points).orElse(List.of())) {
            canvas.strokes(List.of(circle(spot(decisive), STONE - 1)), 4, ACCENT);
        }
        marks.values().forEach(mark -> drawMark(canvas, mark));
    }

    private void drawGrid(Canvas canvas) {
        int last = board.size() - 1;
        List<List<Canvas.Spot>> lines = new ArrayList<>();
        for (int i = 1; i < last; i++) {
            lines.add(List.of(spot(i, 0), spot(i, last)));
            lines.add(List.of(spot(0, i), spot(last, i)));
        }
        canvas.strokes(lines, 2, INK);
        canvas.strokes(
                List.of(List.of(spot(0, 0), spot(last, 0), spot(last, last), spot(0, last), spot(0, 0))), 4, INK);
        board.starPoints().forEach(star -> canvas.disc(spot(star), 6, INK));
    }

    private void drawCoordinates(Canvas canvas) {
        for (int i = 0; i < board.size(); i++) {
            for (double edge : List.of(MARGIN * 0.36, side() - MARGIN * 0.36)) {
                Canvas.Spot crossing = spot(i, i);
                StrokeFont.write(
                        canvas, Character.toString('A' + i), new Canvas.Spot(crossing.x(), edge), 16, CELL, INK);
                StrokeFont.write(canvas, String.valueOf(i + 1), new Canvas.Spot(edge, crossing.y()), 16, CELL, INK);
            }
        }
    }

    private void drawStone(Canvas canvas, Point stone, Colour colour) {
        canvas.ball(spot(stone), STONE, colour == Colour.BLACK ? BLACK : WHITE);
        Integer number = numbers.get(stone);
        if (number != null && !marks.containsKey(stone)) {
            int accent = colour == Colour.BLACK ? ACCENT_ON_BLACK : ACCENT;
            int ink = number == state.position().moveCount() ? accent : contrast(colour);
            StrokeFont.write(canvas, number.toString(), spot(stone), 19, 1.35 * STONE, ink);
        }
    }

    private void drawMark(Canvas canvas, Mark mark) {
        Canvas.Spot at = spot(mark.point());
        int ink = board.stoneAt(mark.point()).map(Diagram::contrast).orElse(MARK);
        if (board.isVacant(mark.point())) {
            canvas.disc(at, 0.8 * STONE, Colours.mix(LIGHT_WOOD, DARK_WOOD, (at.x() + at.y()) / (2 * side())));
        }
        if (mark.shape() != Mark.Shape.LABEL) {
            canvas.strokes(outline(mark.shape(), at), 3, ink);
            return;
        }
        String label = label(mark);
        if (StrokeFont.canWrite(label)) {
            StrokeFont.write(canvas, label, at, 21, 1.5 * STONE, ink);
        } else if (!canvas.foreignText(label, at, Math.min(30, 48.0 / label.length()), ink)) {
            canvas.disc(at, 8, ink);
        }
    }

    /** How many labels have characters that {@link StrokeFont} lacks. */
    long foreignLabels() {
        return marks.values().stream()
                .filter(mark -> !StrokeFont.canWrite(label(mark)))
                .count();
    }

    private static String label(Mark mark) {
        String text = Printable.words(Normalizer.normalize(mark.text(), Normalizer.Form.NFKC));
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

    private static int contrast(Colour stone) {
        return stone == Colour.BLACK ? 0xF4F4F4 : 0x1C1C1C;
    }

    private Canvas.Spot spot(Point point) {
        return spot(point.column(), point.row());
    }

    private Canvas.Spot spot(int column, int row) {
        return new Canvas.Spot(MARGIN + column * CELL, MARGIN + (board.size() - 1 - row) * CELL);
    }
}
