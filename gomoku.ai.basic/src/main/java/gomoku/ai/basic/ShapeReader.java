package gomoku.ai.basic;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.LineRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Names the shapes that a stone would make. There is no list of patterns: a four is whatever one more stone turns into
 * a win, a three is whatever one more turns into a four, and so on. Split forms, overlines and caro's blocked ends all
 * follow from that.
 */
final class ShapeReader {
    private static final char OWN = 'X';
    private static final char OPPOSING = 'O';
    private static final char VACANT = '.';
    private static final char OFF_BOARD = '#';

    private final LineRules rules;
    private final Map<Colour, Map<String, Shape>> known = new EnumMap<>(Colour.class);

    /** How far a line is read each way, which is also the index of the new stone in it. */
    private final int reach;

    ShapeReader(LineRules rules) {
        this.rules = rules;
        this.reach = rules.length();
    }

    /** The shape in each of the four directions, were the colour to play on the point. */
    List<Shape> shapesAt(Board board, Point point, Colour colour) {
        List<Shape> shapes = new ArrayList<>();
        for (Point step : LineRules.DIRECTIONS) {
            char[] line = new char[2 * reach + 1];
            for (int at = -reach; at <= reach; at++) {
                line[reach + at] =
                        content(board, point.column() + at * step.column(), point.row() + at * step.row(), colour);
            }
            line[reach] = OWN;
            shapes.add(shapeOf(line, colour));
        }
        return shapes;
    }

    private static char content(Board board, int column, int row, Colour colour) {
        if (board.isVacant(column, row)) {
            return VACANT;
        }
        if (!board.contains(column, row)) {
            return OFF_BOARD;
        }
        return board.holds(column, row, colour) ? OWN : OPPOSING;
    }

    private Shape shapeOf(char[] line, Colour colour) {
        Map<String, Shape> shapes = known.computeIfAbsent(colour, unused -> new HashMap<>());
        String key = new String(line);
        Shape shape = shapes.get(key);
        if (shape == null) {
            shape = classify(line, colour);
            shapes.put(key, shape);
        }
        return shape;
    }

    private Shape classify(char[] line, Colour colour) {
        if (wins(line, colour)) {
            return Shape.FIVE;
        }
        if (threatens(line, colour)) {
            boolean unstoppable = withOneMore(line, OPPOSING, reach).allMatch(blocked -> threatens(blocked, colour));
            return unstoppable ? Shape.OPEN_FOUR : Shape.FOUR;
        }
        return withOneMoreOwn(line)
                .map(longer -> shapeOf(longer, colour).precursor())
                .max(Comparator.naturalOrder())
                .orElse(Shape.NONE);
    }

    private boolean threatens(char[] line, Colour colour) {
        return withOneMoreOwn(line).anyMatch(longer -> wins(longer, colour));
    }

    /** A stone at either end of the line is too far away to help, though it can spoil. */
    private Stream<char[]> withOneMoreOwn(char[] line) {
        return withOneMore(line, OWN, reach - 1);
    }

    private Stream<char[]> withOneMore(char[] line, char stone, int within) {
        return IntStream.rangeClosed(reach - within, reach + within)
                .filter(at -> line[at] == VACANT)
                .mapToObj(at -> {
                    char[] changed = line.clone();
                    changed[at] = stone;
                    return changed;
                });
    }

    private boolean wins(char[] line, Colour colour) {
        int before = reach;
        while (before >= 0 && line[before] == OWN) {
            before--;
        }
        int after = reach;
        while (after < line.length && line[after] == OWN) {
            after++;
        }
        int stones = after - before - 1;
        if (stones != rules.length()) {
            return stones > rules.length() && rules.overline(colour) == LineRules.Overline.WINS;
        }
        return !(rules.blockedEndsSpoil() && line[before] == OPPOSING && line[after] == OPPOSING);
    }
}
