package gomoku.lab.library;

import gomoku.api.board.Point;
import gomoku.api.board.Symmetry;
import gomoku.api.format.LoadedGame;
import gomoku.api.record.GameRecord;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Makes any number of games with names, events and dates out of real ones. Each is turned at random, and two of White's
 * moves after the opening change places, so the copies share their openings but not all their positions.
 */
final class GeneratedGames {
    static final int PLAYERS = 7000;

    private static final int EVENTS = 3000;
    private static final int SIZE = 15;
    private static final int FIRST_EXCHANGED = 5;

    private record Line(List<Point> points, String result) {}

    private final List<Line> lines = new ArrayList<>();
    private final Random random = new Random(1);

    GeneratedGames(List<LoadedGame> real) {
        for (LoadedGame loaded : real) {
            GameRecord game = loaded.record();
            List<Point> points = game.line().stream()
                    .flatMap(node -> node.action().stream())
                    .takeWhile(action -> action.point().isPresent())
                    .flatMap(action -> action.point().stream())
                    .toList();
            String result = game.result()
                    .map(ending -> ending.winner()
                            .map(winner -> winner.name().charAt(0) + "+")
                            .orElse("0"))
                    .orElse("?");
            lines.add(new Line(points, result));
        }
    }

    static String player(int number) {
        return (number % 2 == 0 ? "Player " : "棋手 ") + number;
    }

    /** As many games as there are real ones. */
    void write(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (Line line : lines) {
                int event = random.nextInt(EVENTS);
                out.write(String.format(
                        Locale.ROOT,
                        "(;CA[UTF-8]SZ[15]RU[renju]PB[%s]PW[%s]EV[Cup %d]DT[%d-%02d-%02d]RE[%s]%s)%n",
                        player(random.nextInt(PLAYERS)),
                        player(random.nextInt(PLAYERS)),
                        event,
                        1995 + event / 100,
                        1 + event % 12,
                        1 + event % 28,
                        line.result(),
                        moves(line.points())));
            }
        }
    }

    private String moves(List<Point> played) {
        List<Point> points = new ArrayList<>(played);
        int whiteMoves = (points.size() - FIRST_EXCHANGED) / 2;
        if (whiteMoves > 1) {
            Collections.swap(points, FIRST_EXCHANGED, FIRST_EXCHANGED + 2 * random.nextInt(whiteMoves));
        }
        Symmetry turn = Symmetry.ALL.get(random.nextInt(Symmetry.ALL.size()));
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < points.size(); i++) {
            Point point = turn.apply(points.get(i), SIZE);
            text.append(i % 2 == 0 ? ";B[" : ";W[")
                    .append((char) ('a' + point.column()))
                    .append((char) ('a' + point.row()))
                    .append(']');
        }
        return text.toString();
    }
}
