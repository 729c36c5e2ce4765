package gomoku.study.trees;

import gomoku.api.board.Symmetry;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * A place where a tree has a position.
 *
 * @param route which child to take at each node, from the root to here
 * @param symmetry takes the tree's points here to those of the position that was looked for
 */
public record Occurrence(Node node, List<Integer> route, Symmetry symmetry) {
    /** The node, and the comments and opening decisions below it, which leave the position as it is. */
    public List<Node> nodes() {
        List<Node> nodes = new ArrayList<>(List.of(node));
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).children().stream()
                    .filter(child -> !Nodes.isMove(child) && child.setUp().isEmpty())
                    .forEach(nodes::add);
        }
        return nodes;
    }

    /** The marks of those nodes, on the board that was looked for. */
    public List<Mark> marks(int size) {
        return nodes().stream()
                .flatMap(each -> each.marks().stream())
                .map(mark -> Nodes.turned(mark, symmetry, size))
                .distinct()
                .toList();
    }

    /** Whether the other route ends here, or passes through. */
    public boolean isOn(List<Integer> other) {
        return route.size() <= other.size() && route.equals(other.subList(0, route.size()));
    }
}
