package gomoku.study.recovery;

import gomoku.api.record.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A tree as its difference from a base. A variation that is the base's own shrinks to a stub: its first node, with a
 * property that says so. The main line always stays, since the head and the result refer to it.
 */
final class TreeDiff {
    private static final String STUB = "GKU";

    /** A node, the base's node after the same steps, and the copies of its children so far. */
    private record Visit(Node node, Optional<Node> twin, boolean isOnMainLine, List<Node> copies) {
        Visit nextChild() {
            Node child = node.children().get(copies.size());
            return new Visit(
                    child,
                    twin.flatMap(parent -> childLike(child, parent)),
                    isOnMainLine && copies.isEmpty(),
                    new ArrayList<>());
        }
    }

    /** Says what takes a node's place, or nothing if its children are to be visited. */
    @FunctionalInterface
    private interface Replacement {
        Optional<Node> of(Visit visit);
    }

    /** {@code isWhole} unless the base lacked a variation. */
    record Patched(Node root, boolean isWhole) {}

    private TreeDiff() {}

    /** It visits only what was edited: an edit makes new nodes on the way to it, and shares all others. */
    static Node between(Node base, Node edited) {
        return copy(edited, Optional.of(base), visit -> {
            Node node = visit.node();
            if (visit.twin().isEmpty() || node.children().isEmpty()) {
                return Optional.of(node);
            }
            return visit.twin()
                    .filter(twin -> twin.equals(node) && !visit.isOnMainLine())
                    .map(TreeDiff::stub);
        });
    }

    static Patched patch(Optional<Node> base, Node diff) {
        List<Node> unresolved = new ArrayList<>();
        Node root = copy(diff, base, visit -> {
            if (!visit.node().properties().containsKey(STUB)) {
                return Optional.empty();
            }
            Optional<Node> whole = visit.twin().filter(twin -> !twin.children().isEmpty());
            if (whole.isEmpty()) {
                unresolved.add(visit.node());
            }
            return whole.or(() -> Optional.of(withProperty(visit.node(), STUB, List.of())));
        });
        return new Patched(root, unresolved.isEmpty());
    }

    /** No values take the property away. */
    static Node withProperty(Node node, String name, List<String> values) {
        Map<String, List<String>> properties = new LinkedHashMap<>(node.properties());
        properties.compute(name, (key, old) -> values.isEmpty() ? null : values);
        return node.withProperties(properties);
    }

    private static Node stub(Node node) {
        return withProperty(node, STUB, List.of("1")).withChildren(List.of());
    }

    private static Node copy(Node root, Optional<Node> base, Replacement replacement) {
        Deque<Visit> path = new ArrayDeque<>(List.of(new Visit(root, base, true, new ArrayList<>())));
        while (true) {
            Visit at = path.element();
            if (at.copies().size() < at.node().children().size()) {
                Visit child = at.nextChild();
                replacement.of(child).ifPresentOrElse(at.copies()::add, () -> path.push(child));
                continue;
            }
            Node copy = path.pop().node().withChildren(at.copies());
            if (path.isEmpty()) {
                return copy;
            }
            path.element().copies().add(copy);
        }
    }

    /** Empty too if several take that step, since a stub could not say which it stands for. */
    private static Optional<Node> childLike(Node step, Node parent) {
        List<Node> alike = parent.children().stream()
                .filter(child -> child.action().equals(step.action()))
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }
}
