package gomoku.study.trees;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionHasher;
import gomoku.api.board.Symmetry;
import gomoku.api.fouls.FoulRules;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Adds other trees to a base, in the base's orientation. The two are walked side by side. Wherever the position is
 * symmetrical, the other tree may be turned anew, so that each of its moves joins an equivalent one of the base.
 */
public final class TreeMerge {
    /** The child of the base that a node joins, and how the node is turned for that. */
    private record Match(int index, Symmetry turn) {}

    /** A node of the base and its counterpart, while their children are being joined. */
    private static final class Join {
        final Node base;
        final Node other;
        final Match match;
        final PositionHasher stones;
        final Colour toMove;
        final List<Node> children;

        /** A mark on a move's point is about that move, and goes where the move goes. */
        final Map<Point, Symmetry> turnedApart = new HashMap<>();

        int joined;

        Join(Node base, Node other, Match match, PositionHasher stones, Colour toMove) {
            this.base = base;
            this.other = other;
            this.match = match;
            this.stones = stones;
            this.toMove = toMove;
            children = new ArrayList<>(base.children());
        }
    }

    private final String ruleId;
    private final int size;
    private final boolean turnable;
    private final Map<Symmetry, Rotation> rotations = new EnumMap<>(Symmetry.class);
    private final List<Join> path = new ArrayList<>();
    private long added;
    private boolean namedPoints;

    /** Trees are turned only under a rule set that position keys apply to. */
    public TreeMerge(RuleSet rules, int size) {
        this.size = size;
        ruleId = rules.id();
        turnable = FoulRules.of(rules).isPresent();
    }

    /** The nodes that the merges so far have added. */
    public long added() {
        return added;
    }

    /** Whether they have brought a comment that names a point of a board that lay otherwise. */
    boolean hasLeftPointNames() {
        return namedPoints || rotations.values().stream().anyMatch(Rotation::hasLeftPointNames);
    }

    /** The symmetries that take one position to another: none, unless it is the same position. */
    public List<Symmetry> between(Position from, Position to) {
        return (turnable ? Symmetry.ALL : List.of(Symmetry.IDENTITY))
                .stream()
                        .filter(turn -> from.toMove() == to.toMove()
                                && turn.apply(from.board()).equals(to.board()))
                        .toList();
    }

    /**
     * The base with all that the other node says and all that follows it.
     *
     * @param position the position after the base
     * @param turns those that take the other node's position there; at least one
     */
    public Node merge(Node base, Position position, Node other, List<Symmetry> turns) {
        List<Match> matches = turns.stream().map(turn -> new Match(0, turn)).toList();
        Match best = best(matches, List.of(base), other, position.toMove());
        path.add(new Join(base, other, best, new PositionHasher(ruleId, position.board()), position.toMove()));
        while (true) {
            Join at = path.get(path.size() - 1);
            if (at.joined < at.other.children().size()) {
                joinNextChild(at, position);
                continue;
            }
            path.remove(path.size() - 1);
            if (path.isEmpty()) {
                return close(at);
            }
            Join parent = path.get(path.size() - 1);
            parent.children.set(at.match.index(), close(at));
            toggleStone(parent, at.base);
        }
    }

    private void joinNextChild(Join at, Position start) {
        int place = at.joined++;
        Node child = at.other.children().get(place);
        List<Match> matches = new ArrayList<>();
        for (Symmetry turn : turnsAt(at)) {
            int index = new StepMatcher(turn, size).indexIn(at.children, child, at.toMove, place);
            if (index >= 0) {
                matches.add(new Match(index, turn));
            }
        }
        if (matches.isEmpty()) {
            at.children.add(rotation(at.match.turn()).apply(child));
            added += Nodes.count(child);
            return;
        }
        Colour toMove = Nodes.toMoveAfter(child, at.toMove);
        Match match = best(matches, at.children, child, toMove);
        if (match.turn() != at.match.turn()) {
            Nodes.stone(child).ifPresent(point -> at.turnedApart.put(point, match.turn()));
        }
        Node base = at.children.get(match.index());
        if (base.setUp().isEmpty()) {
            toggleStone(at, base);
            path.add(new Join(base, child, match, at.stones, toMove));
        } else {
            Position before = Nodes.after(
                    start, path.stream().skip(1).map(join -> join.base).toList());
            Position after = Nodes.after(before, List.of(base));
            path.add(new Join(base, child, match, new PositionHasher(ruleId, after.board()), after.toMove()));
        }
    }

    /** A node with a set-up has a hasher of its own. */
    private static void toggleStone(Join parent, Node child) {
        if (child.setUp().isEmpty()) {
            Nodes.stone(child)
                    .ifPresent(
                            point -> parent.stones.toggle(point, child.colour().orElse(parent.toMove)));
        }
    }

    /** The present turn comes first. Standing offers are not among the stones, and yet they fix the orientation. */
    private List<Symmetry> turnsAt(Join at) {
        boolean offering = at.base.action().map(Action::kind).equals(Optional.of(Action.Kind.OFFER));
        return !turnable || offering
                ? List.of(at.match.turn())
                : at.stones.key(at.toMove).ownSymmetries().stream()
                        .map(at.match.turn()::then)
                        .toList();
    }

    /** The first of those under which the trees have most in common. */
    private Match best(List<Match> matches, List<Node> bases, Node other, Colour toMove) {
        if (matches.size() == 1) {
            return matches.get(0);
        }
        Map<Match, Long> overlaps = new HashMap<>();
        matches.forEach(match -> overlaps.put(
                match, new StepMatcher(match.turn(), size).overlap(bases.get(match.index()), other, toMove)));
        return matches.stream()
                .max(Comparator.comparing(match -> overlaps.getOrDefault(match, 0L)))
                .orElseThrow();
    }

    /** What has not changed stays the same object, so that a merge that brings nothing new is no edit. */
    private Node close(Join at) {
        Node node = at.children.equals(at.base.children()) ? at.base : at.base.withChildren(at.children);
        Node other = at.other.properties().isEmpty()
                ? at.other
                : rotation(at.match.turn()).applyAlone(at.other);
        String comment = NoteMerge.joinComments(node.comment(), other.comment());
        if (!comment.equals(node.comment())) {
            namedPoints |= at.match.turn() != Symmetry.IDENTITY && Nodes.namesPoints(other);
            node = node.withComment(comment);
        }
        if (!other.marks().isEmpty()) {
            List<Mark> turned = at.other.marks().stream()
                    .map(mark -> rotation(at.turnedApart.getOrDefault(mark.point(), at.match.turn()))
                            .apply(mark))
                    .toList();
            List<Mark> marks = NoteMerge.joinMarks(node.marks(), turned);
            node = marks.equals(node.marks()) ? node : node.withMarks(marks);
        }
        return other.properties().isEmpty() ? node : withPropertiesOf(other, node);
    }

    /** Ours, which begin with GK, are about one game or its review, and would mislead in another. */
    private static Node withPropertiesOf(Node other, Node node) {
        Map<String, List<String>> properties = new LinkedHashMap<>(node.properties());
        other.properties().forEach((name, values) -> {
            if (!name.startsWith("GK")) {
                properties.putIfAbsent(name, values);
            }
        });
        return properties.equals(node.properties()) ? node : node.withProperties(properties);
    }

    private Rotation rotation(Symmetry turn) {
        return rotations.computeIfAbsent(turn, any -> new Rotation(turn, size));
    }
}
