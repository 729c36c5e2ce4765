package gomoku.records.tree;

import gomoku.api.record.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Goes through a tree depth first and main lines first, handing a value from each node down to its children. */
public final class Walk<T> {
    /**
     * A node and its place in the tree.
     *
     * @param index its place among the {@code choices} children of its parent
     */
    public record Visit<T>(Node node, T inherited, int depth, int index, int choices, boolean onMainLine) {
        public boolean isLastChoice() {
            return index == choices - 1;
        }

        /** Another node in this place. */
        public Visit<T> at(Node other) {
            return new Visit<>(other, inherited, depth, index, choices, onMainLine);
        }
    }

    private final Deque<Visit<T>> waiting = new ArrayDeque<>();

    public Walk(Node root, T start) {
        waiting.push(new Visit<>(root, start, 0, 0, 1, true));
    }

    public boolean hasNext() {
        return !waiting.isEmpty();
    }

    public Visit<T> next() {
        return waiting.pop();
    }

    /** Makes the children of the node just visited come next. Without this call, they are passed over. */
    public void descend(Visit<T> parent, T value) {
        List<Node> children = parent.node().children();
        for (int i = children.size() - 1; i >= 0; i--) {
            waiting.push(new Visit<>(
                    children.get(i), value, parent.depth() + 1, i, children.size(), parent.onMainLine() && i == 0));
        }
    }
}
