package gomoku.study.puzzles;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.MoveList;
import gomoku.api.text.Text;
import gomoku.study.RuledPosition;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/**
 * A position in which the side to move has a forced win.
 *
 * @param caption its grade, or the game that it comes from
 * @param solution one winning line, with both sides' moves
 */
public record Puzzle(Text caption, RuledPosition start, List<Point> solution) {
    private static final List<String> STARTER_SET = List.of("first-steps.txt", "puzzles.txt");
    private static final List<Text> GRADES = List.of(
            Text.of("First steps"),
            Text.of("Easy"),
            Text.of("Fair"),
            Text.of("Tricky"),
            Text.of("Hard"),
            Text.of("Very hard"));

    /** The puzzles that come with the program, the easiest first. */
    public static List<Puzzle> starterSet() {
        return STARTER_SET.stream().flatMap(name -> read(name).stream()).toList();
    }

    private static List<Puzzle> read(String name) {
        try (InputStream file = Objects.requireNonNull(Puzzle.class.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(Puzzle::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The caption of a position in a game, which may have no name. */
    static Text atMove(Text game, long move) {
        return game.toString().isEmpty() ? Text.of("Move {0}", move) : Text.of("{0}, move {1}", game, move);
    }

    /** Names the position in the user's settings. */
    String key() {
        Position position = start.position();
        String stones = start.ruleId() + position.board() + position.toMove().id();
        return Integer.toUnsignedString(stones.hashCode(), Character.MAX_RADIX);
    }

    /** Reads the grade, the rule set, the board size, the moves and the solution. */
    private static Puzzle parse(String line) {
        String[] fields = line.split(" ", -1);
        Position position = Position.empty(Integer.parseInt(fields[2]));
        for (Point point : points(fields[3])) {
            position = position.after(Move.at(position.toMove(), point));
        }
        return new Puzzle(
                GRADES.get(Integer.parseInt(fields[0])), new RuledPosition(fields[1], position), points(fields[4]));
    }

    private static List<Point> points(String moves) {
        return MoveList.parse(moves).value().stream()
                .flatMap(action -> action.point().stream())
                .toList();
    }
}
