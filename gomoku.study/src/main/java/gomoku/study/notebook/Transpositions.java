package gomoku.study.notebook;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionHasher;
import gomoku.api.board.Symmetry;
import gomoku.api.fouls.FoulRules;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.Referee;
import gomoku.study.trees.Nodes;
import gomoku.study.trees.Occurrence;
import gomoku.study.trees.PositionFinder;
import gomoku.study.trees.PositionFinder.Findings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a tree has for the position at a cursor, in the orientation on the board: at the cursor's own node, and
 * wherever else the position occurs. The moves of those other places are called borrowed.
 */
public final class Transpositions {
    /** Deeper than the points of any board, a line is nothing but passes, each of which repeats a position. */
    private static final int DEEPEST = 1000;

    private static final Pattern POINT_NAME = Pattern.compile("[A-Ya-y][0-9]");

    private final Position position;
    private final Node own;
    private final List<Integer> route;
    private final List<Occurrence> others;
    private final List<Move> borrowed = new ArrayList<>();
    private final List<Point> entries = new ArrayList<>();
    private final PositionHasher stones;

    /** {@code own} is the cursor's node as the tree has it, without the moves that are only being looked at. */
    Transpositions(Node tree, Cursor cursor, Node own, Referee referee) {
        this.own = own;
        position = cursor.state().position();
        route = cursor.route();
        stones = new PositionHasher(referee.rules().id(), position.board());
        boolean keyed = FoulRules.of(referee.rules()).isPresent() && cursor.depth() <= DEEPEST;
        Findings found = keyed ? PositionFinder.find(tree, position) : Findings.NONE;
        others = found.occurrences().stream().filter(each -> !each.isOn(route)).toList();
        if (keyed
                && referee.decision(cursor.state()).filter(Decision::isOrdinary).isPresent()) {
            gatherMoves(found.entries());
        }
    }

    /** Moves that lead to the same key are one move. */
    private void gatherMoves(Set<Point> reaching) {
        Set<Long> keys = new HashSet<>();
        stonesAfter(own).forEach(move -> keys.add(keyAfter(move)));
        for (Occurrence other : others) {
            stonesAfter(other.node())
                    .map(move -> other.symmetry().apply(move, size()))
                    .filter(move -> keys.add(keyAfter(move)))
                    .forEach(borrowed::add);
        }
        reaching.stream()
                .filter(point -> keys.add(keyAfter(Move.at(position.toMove(), point))))
                .forEach(entries::add);
    }

    private Stream<Move> stonesAfter(Node node) {
        return node.children().stream().flatMap(child -> stoneOf(child).stream());
    }

    /** The points that the tree goes on with: the node's own, and then one for each further position. */
    public List<Move> moves() {
        Stream<Move> children = own.children().stream()
                .flatMap(child ->
                        child.action().flatMap(Action::point).stream().map(point -> Move.at(mover(child), point)));
        return Stream.concat(children, borrowed.stream()).toList();
    }

    /** The further points where a move would reach a position that the tree has by another order of moves. */
    public List<Point> entries() {
        return List.copyOf(entries);
    }

    /** The node's own marks, and on its other points those of the first occurrence that has any there. */
    public List<Mark> marks() {
        Map<Point, List<Mark>> byPoint = new LinkedHashMap<>(byPoint(own.marks().stream()));
        for (Occurrence other : others) {
            byPoint(other.node().marks().stream()
                            .map(mark ->
                                    new Mark(other.symmetry().apply(mark.point(), size()), mark.shape(), mark.text())))
                    .forEach(byPoint::putIfAbsent);
        }
        return byPoint.values().stream().flatMap(List::stream).toList();
    }

    /** What the other occurrences say, each text once, unless the node's own comment has it too. */
    public List<String> comments() {
        Set<String> said = new HashSet<>(List.of("", own.comment().strip()));
        return others.stream()
                .filter(other -> said.add(other.node().comment().strip()))
                .map(Transpositions::comment)
                .toList();
    }

    /** The words cannot be turned: "D5" is as likely an opening as a point. */
    private static String comment(Occurrence other) {
        String text = other.node().comment().strip();
        return other.symmetry() != Symmetry.IDENTITY && POINT_NAME.matcher(text).find()
                ? tr("(On a turned or mirrored board) {0}", text)
                : text;
    }

    /** In how many other places the tree has the position. */
    public int otherPlaces() {
        return others.size();
    }

    /** How many children and borrowed moves there are. */
    public int ways() {
        return own.children().size() + borrowed.size();
    }

    /** The route to the next of the other places in the tree's order; after the last, to the first. */
    Optional<List<Integer>> nextPlace() {
        int[] here = array(route);
        return others.stream()
                .map(Occurrence::route)
                .filter(there -> Arrays.compare(array(there), here) > 0)
                .findFirst()
                .or(() -> others.stream().findFirst().map(Occurrence::route));
    }

    /** The place among the {@link #ways} of the borrowed move that takes this step. */
    OptionalInt placeOfBorrowed(Node step) {
        int index = stoneOf(step).map(borrowed::indexOf).orElse(-1);
        return index < 0 ? OptionalInt.empty() : OptionalInt.of(own.children().size() + index);
    }

    /** The borrowed move at that place among the {@link #ways}, unless a child is there. */
    Optional<Node> borrowedAt(int place) {
        return Optional.of(place - own.children().size())
                .filter(index -> index >= 0 && index < borrowed.size())
                .map(borrowed::get)
                .map(move -> Node.of(Action.place(move.point().orElseThrow()), move.colour()));
    }

    private Optional<Move> stoneOf(Node child) {
        return Nodes.stone(child).filter(point -> child.setUp().isEmpty()).map(point -> Move.at(mover(child), point));
    }

    private Colour mover(Node child) {
        return child.colour().orElse(position.toMove());
    }

    private long keyAfter(Move move) {
        Point point = move.point().orElseThrow();
        stones.toggle(point, move.colour());
        long key = stones.hash(move.colour().other());
        stones.toggle(point, move.colour());
        return key;
    }

    private int size() {
        return position.board().size();
    }

    private static Map<Point, List<Mark>> byPoint(Stream<Mark> marks) {
        return marks.collect(Collectors.groupingBy(Mark::point, LinkedHashMap::new, Collectors.toList()));
    }

    private static int[] array(List<Integer> route) {
        return route.stream().mapToInt(index -> index).toArray();
    }
}
