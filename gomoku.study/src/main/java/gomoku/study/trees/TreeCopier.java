package gomoku.study.trees;

import gomoku.api.record.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Copies a tree from its leaves up. A large library fits in memory only because equal subtrees are one object, so the
 * copy shares them too, through a table of fixed size that forgets on a collision.
 */
final class TreeCopier {
    private static final int UNSHARED_NODES = 10_000;
    private static final int SLOTS = 1 << 20;

    private record Open(Node node, List<Node> children, List<Node> copies) {
        Open(Node node) {
            this(node, node.children(), new ArrayList<>(node.children().size()));
        }
    }

    private final BiFunction<Node, List<Node>, Node> change;
    private @Nullable Node[] originals = new Node[1];
    private @Nullable Node[] copies = new Node[1];
    private long copied;

    /** {@code change} makes a node's copy, given the copies of its children. */
    TreeCopier(BiFunction<Node, List<Node>, Node> change) {
        this.change = change;
    }

    Node copy(Node root) {
        Deque<Open> path = new ArrayDeque<>(List.of(new Open(root)));
        while (true) {
            Open at = path.element();
            if (at.copies().size() < at.children().size()) {
                Node child = at.children().get(at.copies().size());
                Node known = child.equals(originals[slot(child)]) ? copies[slot(child)] : null;
                if (known == null) {
                    path.push(new Open(child));
                } else {
                    at.copies().add(known);
                }
                continue;
            }
            Node copy = close(path.pop());
            if (path.isEmpty()) {
                return copy;
            }
            path.element().copies().add(copy);
        }
    }

    private Node close(Open open) {
        if (++copied == UNSHARED_NODES) {
            originals = new Node[SLOTS];
            copies = new Node[SLOTS];
        }
        Node copy = change.apply(open.node(), open.copies());
        originals[slot(open.node())] = open.node();
        copies[slot(open.node())] = copy;
        return copy;
    }

    private int slot(Node node) {
        return node.hashCode() & (originals.length - 1);
    }
}
