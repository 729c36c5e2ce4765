package gomoku.library;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.library.Exploration;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.ResultCounts;
import gomoku.api.library.StoneShape;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.testkit.Scratch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** The library against a plain count, which compares drawings of boards and knows nothing of keys or symmetries. */
class ExplorerProperties {
    private static final List<String> PLAYERS = List.of("Ann", "Bob", "曹冬");

    /** Too few for a five. */
    private static final int MOST_MOVES = 8;

    private record Played(
            int number,
            String player,
            String result,
            List<Position> positions,
            List<String> drawings,
            GameRecord record) {}

    @Property(tries = 12, shrinking = ShrinkingMode.OFF)
    void itAgreesWithAPlainCountOverTurnedAndReorderedGames(@ForAll long seed) {
        Random random = new Random(seed);
        int size = 6 + random.nextInt(2);
        List<List<Optional<Point>>> lines =
                Stream.generate(() -> line(random, size)).limit(6).toList();
        List<Played> all = IntStream.range(0, 90)
                .mapToObj(number -> vary(lines.get(random.nextInt(lines.size())), number, size, random))
                .toList();
        try (Scratch scratch = new Scratch();
                LibraryFixture home = new LibraryFixture(scratch.folder())) {
            // Three imports, of which the second runs from one block of the index into the next and the last is
            // removed.
            int firstId = (1 << 14) - 45;
            home.execute("INSERT INTO sqlite_sequence VALUES ('game', " + (firstId - 1) + ")");
            for (int part = 0; part < 3; part++) {
                Path file = scratch.folder().resolve("part " + part + ".sgf");
                home.records
                        .write(
                                all.subList(30 * part, 30 * part + 30).stream()
                                        .map(Played::record)
                                        .toList(),
                                file)
                        .value();
                assertThat(home.add(file).added()).isEqualTo(30);
            }
            home.library.remove("part 2").value();

            for (int i = 0; i < 40; i++) {
                String player = i % 2 == 0 ? "" : PLAYERS.get(random.nextInt(PLAYERS.size()));
                List<Played> games = all.subList(0, 60).stream()
                        .filter(game -> player.isEmpty() || game.player().equals(player))
                        .toList();
                GameFilter filter = GameFilter.ALL.with(Field.PLAYER, player);
                List<Position> line = vary(lines.get(random.nextInt(lines.size())), 0, size, random)
                        .positions();
                Position asked = line.get(random.nextInt(Math.min(line.size(), 1 + i / 4)));

                check(home.library.explore("freestyle", asked, filter).value(), asked, games);
                assertThat(home.ids(filter.reaching("freestyle", asked)))
                        .isEqualTo(games.stream()
                                .filter(game -> game.drawings().contains(drawing(asked)))
                                .map(game -> firstId + game.number())
                                .toList());
                if (i % 5 == 0) {
                    StoneShape shape = shape(random);
                    assertThat(home.ids(filter.showing(shape)))
                            .isEqualTo(games.stream()
                                    .filter(game -> game.positions().stream().anyMatch(at -> shows(at.board(), shape)))
                                    .map(game -> firstId + game.number())
                                    .toList());
                }
            }
        }
    }

    private static void check(Exploration answer, Position asked, List<Played> games) {
        String here = drawing(asked);
        Map<String, Set<Played>> byNext = new HashMap<>();
        for (Played game : games) {
            for (int i = 0; i + 1 < game.drawings().size(); i++) {
                if (game.drawings().get(i).equals(here)) {
                    byNext.computeIfAbsent(game.drawings().get(i + 1), next -> new HashSet<>())
                            .add(game);
                }
            }
        }
        assertThat(answer.total())
                .isEqualTo(count(games.stream()
                        .filter(game -> game.drawings().contains(here))
                        .toList()));
        assertThat(answer.moves().entrySet().stream()
                        .map(move -> Map.entry(drawing(asked.after(move.getKey())), move.getValue())))
                .containsExactlyInAnyOrderElementsOf(byNext.entrySet().stream()
                        .map(next -> Map.entry(next.getKey(), count(List.copyOf(next.getValue()))))
                        .toList());
        assertThat(answer.moves().values().stream().map(counts -> -counts.games()))
                .isSorted();
    }

    private static ResultCounts count(List<Played> games) {
        List<String> results = games.stream().map(Played::result).toList();
        return new ResultCounts(
                games.size(),
                Collections.frequency(results, "black"),
                Collections.frequency(results, "white"),
                Collections.frequency(results, "draw"));
    }

    /** Stones near the middle, where symmetrical positions are common, and now and then two passes. */
    private static List<Optional<Point>> line(Random random, int size) {
        List<Optional<Point>> points = new ArrayList<>();
        Board.empty(size).vacantPoints().stream()
                .filter(point ->
                        Math.abs(2 * point.column() - size + 1) <= 3 && Math.abs(2 * point.row() - size + 1) <= 3)
                .forEach(point -> points.add(Optional.of(point)));
        Collections.shuffle(points, random);
        if (random.nextInt(3) == 0) {
            points.addAll(random.nextInt(4), List.of(Optional.empty(), Optional.empty()));
        }
        return points.subList(0, MOST_MOVES);
    }

    /** The line turned, with moves of one colour exchanged, and cut short. */
    private static Played vary(List<Optional<Point>> line, int number, int size, Random random) {
        List<Optional<Point>> points = new ArrayList<>(line);
        for (int i = random.nextInt(3); i > 0; i--) {
            int first = random.nextInt(MOST_MOVES - 2);
            Collections.swap(points, first, first + 2);
        }
        int turn = random.nextInt(8);
        List<Position> positions = new ArrayList<>(List.of(Position.empty(size)));
        List<Node> nodes = new ArrayList<>(List.of(Node.EMPTY.withProperties(Map.of("RO", List.of("" + number)))));
        for (Optional<Point> point : points.subList(0, 1 + random.nextInt(MOST_MOVES))) {
            Position last = positions.get(positions.size() - 1);
            Move move = new Move(last.toMove(), point.map(at -> turned(at, turn, size)));
            positions.add(last.after(move));
            nodes.add(Node.of(move.point().map(Action::place).orElse(Action.PASS), move.colour()));
        }
        String player = PLAYERS.get(random.nextInt(PLAYERS.size()));
        String result = List.of("black", "white", "draw", "unknown").get(random.nextInt(4));
        GameRecord record = GameRecord.builder(size, "freestyle")
                .name(random.nextBoolean() ? Seat.FIRST : Seat.SECOND, player)
                .root(Node.chain(nodes))
                .result(Optional.ofNullable(Map.of(
                                "black", Outcome.win(Colour.BLACK, Outcome.Reason.RESIGNATION, "White resigned"),
                                "white", Outcome.win(Colour.WHITE, Outcome.Reason.RESIGNATION, "Black resigned"),
                                "draw", Outcome.draw(Outcome.Reason.AGREEMENT, "agreed"))
                        .get(result)))
                .build();
        return new Played(
                number,
                player,
                result,
                positions,
                positions.stream().map(ExplorerProperties::drawing).toList(),
                record);
    }

    private static Point turned(Point point, int turn, int size) {
        Point moved = turn < 4 ? point : new Point(point.row(), point.column());
        for (int i = 0; i < turn % 4; i++) {
            moved = new Point(size - 1 - moved.row(), moved.column());
        }
        return moved;
    }

    /** The first in the alphabet of the position's eight drawings. */
    private static String drawing(Position position) {
        Board board = position.board();
        List<String> drawings = new ArrayList<>();
        for (int turn = 0; turn < 8; turn++) {
            StringBuilder text = new StringBuilder(position.toMove().id());
            for (int cell = 0; cell < board.size() * board.size(); cell++) {
                Point point = turned(new Point(cell / board.size(), cell % board.size()), turn, board.size());
                text.append(board.isVacant(point) ? '.' : board.holds(point, Colour.BLACK) ? 'x' : 'o');
            }
            drawings.add(text.toString());
        }
        return Collections.min(drawings);
    }

    private static StoneShape shape(Random random) {
        List<Point> points = new ArrayList<>(IntStream.range(0, 12)
                .mapToObj(cell -> new Point(cell / 3, cell % 3))
                .toList());
        Collections.shuffle(points, random);
        return new StoneShape(
                Set.copyOf(points.subList(0, random.nextInt(3))),
                Set.copyOf(points.subList(2, 3 + random.nextInt(2))),
                Set.copyOf(points.subList(4, 4 + random.nextInt(4))));
    }

    private static boolean shows(Board board, StoneShape shape) {
        int size = board.size();
        Point anchor = shape.white().iterator().next();
        return IntStream.range(0, 8)
                .anyMatch(turn -> board.stones(Colour.WHITE).stream().anyMatch(stone -> {
                    Point from = turned(anchor, turn, size);
                    UnaryOperator<Point> place = point ->
                            turned(point, turn, size).plus(stone.column() - from.column(), stone.row() - from.row());
                    return shape.vacant().stream().map(place).allMatch(board::isVacant)
                            && Stream.of(Colour.values())
                                    .allMatch(colour -> shape.stones(colour).stream()
                                            .map(place)
                                            .allMatch(at -> board.holds(at, colour)));
                }));
    }
}
