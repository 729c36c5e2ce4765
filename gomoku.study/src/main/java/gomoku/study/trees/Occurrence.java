package gomoku.study.trees;

import gomoku.api.board.Symmetry;
import gomoku.api.record.Node;
import java.util.List;

/**
 * A place where a tree has a position.
 *
 * @param route which child to take at each node, from the root to here
 * @param symmetry takes the tree's points here to those of the position that was looked for
 */
public record Occurrence(Node node, List<Integer> route, Symmetry symmetry) {
    /** Whether the other route ends here, or passes through. */
    public boolean isOn(List<Integer> other) {
        return route.size() <= other.size() && route.equals(other.subList(0, route.size()));
    }
}
