package gomoku.records.tree;

import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Builds an immutable tree from nodes that arrive depth first. It holds the path from the root to the last one.
 *
 * <p>A subtree that is added as it was stays the very same object, so a changed copy of a large tree is small.
 */
public final class TreeBuilder {
    private static final class Open {
        final Node node;
        final int firstChild;

        /** Of the node and the children that it has so far. */
        int hash;

        @Nullable
        StringJoiner comment;

        @Nullable
        List<Mark> marks;

        Open(Node node, int firstChild) {
            this.node = node;
            this.firstChild = firstChild;
            this.hash = node.action().flatMap(Action::point).hashCode();
        }
    }

    private final List<Open> path = new ArrayList<>();

    /** The finished children of every node on the path, the root's first. */
    private final List<Node> finished = new ArrayList<>();

    private final SubtreeCache cache = new SubtreeCache();

    public TreeBuilder(Node root) {
        path.add(new Open(root, 0));
    }

    /** How far below the root the current node is. */
    public int depth() {
        return path.size() - 1;
    }

    /** Gives the current node a child, which becomes the current node. Its own children are replaced. */
    public void add(Node node) {
        path.add(new Open(node, finished.size()));
    }

    /** Adds a line to the current node's comment. */
    public void comment(String text) {
        if (text.isEmpty()) {
            return;
        }
        Open current = path.get(depth());
        if (current.comment == null) {
            current.comment = new StringJoiner("\n");
            if (!current.node.comment().isEmpty()) {
                current.comment.add(current.node.comment());
            }
        }
        current.comment.add(text);
    }

    public void mark(Mark mark) {
        Open current = path.get(depth());
        if (current.marks == null) {
            current.marks = new ArrayList<>(current.node.marks());
        }
        current.marks.add(mark);
    }

    /** Makes the ancestor at that depth the current node. */
    public void returnTo(int depth) {
        while (depth() > depth) {
            Open child = path.remove(depth());
            finished.add(close(child));
            Open parent = path.get(depth());
            parent.hash = SubtreeCache.combine(parent.hash, child.hash);
        }
    }

    public Node build() {
        returnTo(0);
        return close(path.remove(0));
    }

    private Node close(Open open) {
        Node node = open.comment == null ? open.node : open.node.withComment(open.comment.toString());
        node = open.marks == null ? node : node.withMarks(open.marks);
        List<Node> children = finished.subList(open.firstChild, finished.size());
        if (!children.equals(node.children())) {
            node = cache.share(node.withChildren(children), open.hash);
        }
        children.clear();
        return node;
    }
}
