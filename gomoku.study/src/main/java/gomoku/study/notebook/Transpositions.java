package gomoku.study.notebook;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionHasher;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a tree has for the position at a cursor, in the orientation on the board: at the cursor's own node, and
 * wherever else the position occurs. The moves of those other places are called borrowed.
 */
public final class Transpositions {
    /** Deeper than the points of any board, a line is nothing but passes, each of which repeats a position. */
    private static final int DEEPEST = 1000;

    private final Position position;
    private final Node own;
    private final List<Integer> route;
    private final List<Occurrence> others;
    private final List<Move> borrowed = new ArrayList<>();
    private final List<Point> entries = new ArrayList<>();
    private final PositionHasher stones;

    /** Moves that lead to the same key are one move. This has its place among the {@link #ways}. */
    private final Map<Long, Integer> places = new HashMap<>();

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

    private void gatherMoves(Set<Point> reaching) {
        for (int i = 0; i < own.children().size(); i++) {
            int place = i;
            moveOf(own.children().get(i)).ifPresent(move -> places.putIfAbsent(keyAfter(move), place));
        }
        others.stream().flatMap(this::movesAt).forEach(move -> {
            if (places.putIfAbsent(keyAfter(move), ways()) == null) {
                borrowed.add(move);
            }
        });
        Set<Long> keys = new HashSet<>(places.keySet());
        reaching.stream()
                .filter(point -> keys.add(keyAfter(Move.at(position.toMove(), point))))
                .forEach(entries::add);
    }

    private Stream<Move> movesAt(Occurrence other) {
        return other.nodes().stream()
                .flatMap(node -> node.children().stream())
                .flatMap(child -> moveOf(child).stream())
                .map(move -> other.symmetry().apply(move, size()));
    }

    /** The points that the tree goes on with: the node's own, and then one for each further position. */
    public List<Move> moves() {
        Stream<Move> children = own.children().stream()
                .flatMap(child ->
                        child.action().flatMap(Action::point).stream().map(point -> Move.at(mover(child), point)));
        return Stream.concat(
                        children, borrowed.stream().filter(move -> move.point().isPresent()))
                .toList();
    }

    /** The further points where a move would reach a position that the tree has by another order of moves. */
    public List<Point> entries() {
        return List.copyOf(entries);
    }

    /** The node's own marks, and on its other points those of the first occurrence that has any there. */
    public List<Mark> marks() {
        Map<Point, List<Mark>> byPoint = new LinkedHashMap<>(byPoint(own.marks().stream()));
        others.forEach(other -> byPoint(other.marks(size()).stream()).forEach(byPoint::putIfAbsent));
        return byPoint.values().stream().flatMap(List::stream).toList();
    }

    /** What the other occurrences say, each text once, unless the node's own comment has it too. */
    public List<String> comments() {
        Set<String> said = new HashSet<>(List.of("", own.comment().strip()));
        return others.stream()
                .flatMap(other -> other.nodes().stream()
                        .filter(node -> said.add(node.comment().strip()))
                        .map(node -> Nodes.comment(node, other.symmetry())))
                .toList();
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

    /** The place among the {@link #ways} of the move that takes this step, or one that mirrors it. */
    Optional<Integer> placeOf(Node step) {
        return moveOf(step).map(move -> places.get(keyAfter(move)));
    }

    /**
     * Whether the step is a borrowed move, or mirrors one of the node's own that branches further on. Beside a single
     * line, a mirrored move is meant as a variation.
     */
    boolean isKnown(Node step) {
        List<Node> children = own.children();
        return placeOf(step)
                .filter(place -> place >= children.size() || branches(children.get(place)))
                .isPresent();
    }

    private static boolean branches(Node line) {
        return line.mainLine().stream().anyMatch(node -> node.children().size() > 1);
    }

    /** The borrowed move at that place among the {@link #ways}, unless a child is there. */
    Optional<Node> borrowedAt(int place) {
        return Optional.of(place - own.children().size())
                .filter(index -> index >= 0 && index < borrowed.size())
                .map(borrowed::get)
                .map(move -> Node.of(move.point().map(Action::place).orElse(Action.PASS), move.colour()));
    }

    private Optional<Move> moveOf(Node child) {
        return Nodes.isMove(child) && child.setUp().isEmpty()
                ? Optional.of(new Move(mover(child), Nodes.stone(child)))
                : Optional.empty();
    }

    private Colour mover(Node child) {
        return child.colour().orElse(position.toMove());
    }

    private long keyAfter(Move move) {
        move.point().ifPresent(point -> stones.toggle(point, move.colour()));
        long key = stones.hash(move.colour().other());
        move.point().ifPresent(point -> stones.toggle(point, move.colour()));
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
