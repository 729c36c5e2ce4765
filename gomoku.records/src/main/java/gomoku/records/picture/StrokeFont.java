package gomoku.records.picture;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small alphabet of strokes, which {@code letters.txt} describes. */
final class StrokeFont {
    private static final double CAPITAL_HEIGHT = 10;
    private static final double GAP = 2.6;
    private static final double SPACE = 2;
    private static final double WEIGHT = 1.3;
    private static final int DEGREES_PER_SEGMENT = 15;
    private static final Map<Character, List<List<Canvas.Spot>>> LETTERS = load();

    private StrokeFont() {}

    static boolean canWrite(String text) {
        return text.chars().allMatch(c -> c == ' ' || LETTERS.containsKey((char) c));
    }

    /** Writes around a centre, with capitals of that height or smaller if the text would be too wide. */
    static void write(Canvas canvas, String text, Canvas.Spot centre, double height, double widest, int colour) {
        double width = text.chars().mapToDouble(c -> width((char) c) + GAP).sum() - GAP;
        double scale = Math.min(height / CAPITAL_HEIGHT, widest / Math.max(width, 1));
        List<List<Canvas.Spot>> paths = new ArrayList<>();
        double x = -width / 2;
        for (int i = 0; i < text.length(); i++) {
            Canvas.Spot corner = centre.plus(x * scale, -CAPITAL_HEIGHT / 2 * scale);
            for (List<Canvas.Spot> stroke : strokes(text.charAt(i))) {
                paths.add(stroke.stream()
                        .map(spot -> corner.plus(spot.x() * scale, spot.y() * scale))
                        .toList());
            }
            x += width(text.charAt(i)) + GAP;
        }
        canvas.strokes(paths, WEIGHT * scale, colour);
    }

    /** Stands in on a machine without fonts, with a question mark for each letter that it lacks. */
    static void substitute(Canvas canvas, Lettering line, Canvas.Spot start, int colour) {
        String text = line.text()
                .codePoints()
                .mapToObj(Character::toString)
                .map(letter -> canWrite(letter) ? letter : "?")
                .collect(Collectors.joining());
        double height = 0.7 * line.size();
        write(canvas, text, start.plus(line.width() / 2, -height / 2), height, line.width(), colour);
    }

    /** Part of an ellipse. Angles are in degrees, anticlockwise from the right. */
    static List<Canvas.Spot> arc(Canvas.Spot centre, double xRadius, double yRadius, double from, double to) {
        int segments = (int) Math.ceil(Math.abs(to - from) / DEGREES_PER_SEGMENT);
        return IntStream.rangeClosed(0, segments)
                .mapToDouble(step -> Math.toRadians(from + (to - from) * step / segments))
                .mapToObj(angle -> centre.plus(xRadius * Math.cos(angle), -yRadius * Math.sin(angle)))
                .toList();
    }

    private static List<List<Canvas.Spot>> strokes(char letter) {
        return LETTERS.getOrDefault(letter, List.of());
    }

    private static double width(char letter) {
        return strokes(letter).stream()
                .flatMap(List::stream)
                .mapToDouble(Canvas.Spot::x)
                .max()
                .orElse(SPACE);
    }

    private static Map<Character, List<List<Canvas.Spot>>> load() {
        try (InputStream in = Objects.requireNonNull(StrokeFont.class.getResourceAsStream("letters.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("//"))
                    .collect(Collectors.toUnmodifiableMap(
                            line -> line.charAt(0),
                            line -> Stream.of(line.substring(2).split(" \\| "))
                                    .map(StrokeFont::stroke)
                                    .toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Canvas.Spot> stroke(String description) {
        List<Canvas.Spot> spots = new ArrayList<>();
        for (String part : description.split(" ", -1)) {
            double[] n =
                    Stream.of(part.split(",")).mapToDouble(Double::parseDouble).toArray();
            Canvas.Spot spot = new Canvas.Spot(n[0], n[1]);
            spots.addAll(n.length == 2 ? List.of(spot) : arc(spot, n[2], n[3], n[4], n[5]));
        }
        return spots;
    }
}
