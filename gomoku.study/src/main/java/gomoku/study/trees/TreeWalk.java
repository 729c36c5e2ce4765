package gomoku.study.trees;

import gomoku.api.record.Node;
import java.util.ArrayList;
import java.util.List;

/** Steps through a tree in its order, parents first and main lines first, or against that order. */
public final class TreeWalk {
    private final List<Node> path = new ArrayList<>();
    private final List<Integer> route = new ArrayList<>();

    /** Stands at the end of the route. */
    public TreeWalk(Node root, List<Integer> from) {
        path.add(root);
        from.forEach(this::down);
    }

    public Node node() {
        return path.get(route.size());
    }

    /** The nodes from the root to here. */
    public List<Node> path() {
        return List.copyOf(path);
    }

    /** Which child to take at each node, from the root to here. */
    public List<Integer> route() {
        return List.copyOf(route);
    }

    /** Tells whether there was a next node. If not, the walk is back at the root. */
    public boolean next() {
        int index = 0;
        while (index == node().children().size()) {
            if (route.isEmpty()) {
                return false;
            }
            index = up() + 1;
        }
        down(index);
        return true;
    }

    /** Tells whether there was a node before. */
    public boolean previous() {
        if (route.isEmpty()) {
            return false;
        }
        for (int index = up() - 1; index >= 0; index = node().children().size() - 1) {
            down(index);
        }
        return true;
    }

    private void down(int index) {
        path.add(node().children().get(index));
        route.add(index);
    }

    /** Returns the index of the child that it leaves. */
    private int up() {
        path.remove(route.size());
        return route.remove(route.size() - 1);
    }
}
