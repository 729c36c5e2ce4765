package gomoku.support.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.GameState;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the fours and open threes on a board, from what a rule set says about itself. */
public final class Threats {
    private static final int USUAL_LENGTH = 5;

    /** Stones of one colour in one line, from end to end, and the name of what they make. */
    public record Threat(Colour colour, Text name, List<Point> stones) {
        public boolean isFour() {
            return stones.size() >= USUAL_LENGTH - 1;
        }

        /** Such as "open three h8–j8". */
        @Override
        public String toString() {
            return name + " " + stones.get(0) + "–" + stones.get(stones.size() - 1);
        }
    }

    private final LineRules rules;
    private final Colour colour;
    private final Set<Point> forbidden;

    private Threats(LineRules rules, Colour colour, Set<Point> forbidden) {
        this.rules = rules;
        this.colour = colour;
        this.forbidden = forbidden;
    }

    /** Black's threats and then White's. Refused under rules in which fours and threes mean nothing. */
    public static Ruling<List<Threat>> of(Referee referee, Position position) {
        Optional<LineRules> rules =
                FoulRules.of(referee.rules()).map(FoulRules::lines).filter(lines -> lines.length() == USUAL_LENGTH);
        if (rules.isEmpty()) {
            return Ruling.refused(tr(
                    "Fours and threes are not defined for {0}.", referee.rules().name()));
        }
        List<Threat> threats = new ArrayList<>();
        for (Colour colour : position.outcome().isEmpty() ? List.of(Colour.values()) : List.<Colour>of()) {
            Set<Point> forbidden =
                    referee.forbidden(GameState.of(position.withToMove(colour))).keySet();
            Threats finder = new Threats(rules.get(), colour, forbidden);
            lines(position.board(), colour).forEach(line -> threats.addAll(finder.along(line, position.board())));
        }
        return Ruling.accepted(List.copyOf(threats));
    }

    /** One line of text for each side that has a threat. */
    public static String inWords(List<Threat> threats) {
        if (threats.isEmpty()) {
            return tr("Neither side has a four or an open three.");
        }
        return threats.stream()
                .collect(Collectors.groupingBy(
                        Threat::colour,
                        TreeMap::new,
                        Collectors.mapping(Threat::toString, Collectors.joining(tr(", ")))))
                .entrySet()
                .stream()
                .map(side -> tr("{0}: {1}", side.getKey().title(), side.getValue()))
                .collect(Collectors.joining("\n"));
    }

    private List<Threat> along(List<Point> line, Board whole) {
        // With this line's stones alone on the board, a win found through a point can only lie along it.
        Board board = Board.empty(whole.size());
        for (Point point : line) {
            Optional<Colour> stone = whole.stoneAt(point);
            board = stone.isPresent() ? board.with(point, stone.get()) : board;
        }
        List<Threat> found = new ArrayList<>();
        fours(line, board)
                .forEach((stones, fives) ->
                        found.add(new Threat(colour, fives > 1 ? Text.of("open four") : Text.of("four"), stones)));
        for (Point point : line) {
            if (board.isVacant(point) && !forbidden.contains(point)) {
                fours(line, board.with(point, colour)).forEach((four, fives) -> {
                    List<Point> three =
                            four.stream().filter(stone -> !stone.equals(point)).toList();
                    if (fives > 1
                            && four.contains(point)
                            && three.size() == USUAL_LENGTH - 2
                            && found.stream().noneMatch(known -> known.stones().containsAll(three))) {
                        boolean solid = three.get(0).distanceTo(three.get(2)) == 2;
                        found.add(new Threat(colour, solid ? Text.of("open three") : Text.of("split three"), three));
                    }
                });
            }
        }
        return found;
    }

    /** The stones of each four, and the number of points that complete it. */
    private Map<List<Point>, Integer> fours(List<Point> line, Board board) {
        Map<List<Point>, Integer> fours = new LinkedHashMap<>();
        for (Point point : line) {
            if (board.isVacant(point)) {
                rules.winAt(board, point, colour)
                        .ifPresent(win -> fours.merge(
                                win.points().stream()
                                        .filter(stone -> !stone.equals(point))
                                        .toList(),
                                1,
                                Integer::sum));
            }
        }
        // Where an overline wins, an open four may be completed into a longer line at one of its ends.
        for (List<Point> longer : List.copyOf(fours.keySet())) {
            fours.keySet().stream()
                    .filter(four -> four.size() < longer.size() && longer.containsAll(four))
                    .findFirst()
                    .ifPresent(four -> {
                        fours.remove(longer);
                        fours.merge(four, 1, Integer::sum);
                    });
        }
        return fours;
    }

    /** The lines of the board, from edge to edge, that hold enough stones of the colour to matter. */
    private static Stream<List<Point>> lines(Board board, Colour colour) {
        List<Point> points = Board.empty(board.size()).vacantPoints();
        return LineRules.DIRECTIONS.stream()
                .flatMap(step -> points.stream()
                        .filter(start -> !board.contains(start.plus(-step.column(), -step.row())))
                        .map(start -> Stream.iterate(start, board::contains, at -> at.plus(step.column(), step.row()))
                                .toList()))
                .filter(line ->
                        line.stream().filter(at -> board.holds(at, colour)).count() >= USUAL_LENGTH - 2);
    }
}
