package gomoku.study.trees;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.Symmetry;
import gomoku.api.record.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A place where a tree has a position, by any order of moves and however it is turned.
 *
 * <p>Finding them needs no index, which for a large library would take more memory than the tree, and would have to
 * follow every edit. Under line rules stones only arrive, so the search leaves a line at its first stone that the
 * position lacks under every symmetry, and so sees only a sliver of the tree.
 */
public final class Occurrence {
    private static final int ALL_SYMMETRIES = 0xFF;

    private final @Nullable Occurrence parent;
    private final Node node;
    private final int index;
    private final Colour toMove;
    private final int stones;

    /** A bit for each symmetry under which all the stones so far belong to the position. */
    private final int fits;

    private Occurrence(@Nullable Occurrence parent, Node node, int index, Colour toMove, int stones, int fits) {
        this.parent = parent;
        this.node = node;
        this.index = index;
        this.toMove = toMove;
        this.stones = stones;
        this.fits = fits;
    }

    /** All of them, in the tree's order. The rule set must be one that position keys apply to. */
    public static List<Occurrence> findAll(Node root, Position wanted) {
        return new Finder(wanted).findIn(root);
    }

    public Node node() {
        return node;
    }

    /** Takes the tree's points here to those of the position that was looked for. */
    public Symmetry symmetry() {
        return Symmetry.ALL.get(Integer.numberOfTrailingZeros(fits));
    }

    /** Which child to take at each node, from the root to here. */
    public List<Integer> route() {
        List<Integer> indexes = path(at -> at.index);
        return indexes.subList(1, indexes.size());
    }

    /** Whether the route ends here, or passes through. */
    public boolean isOn(List<Integer> line) {
        List<Integer> route = route();
        return route.size() <= line.size() && route.equals(line.subList(0, route.size()));
    }

    private <T> List<T> path(Function<Occurrence, T> part) {
        Deque<T> path = new ArrayDeque<>();
        for (Occurrence at = this; at != null; at = at.parent) {
            path.push(part.apply(at));
        }
        return new ArrayList<>(path);
    }

    private static final class Finder {
        private final Position wanted;
        private final int size;

        /** For each stone that a tree could hold, the symmetries that take it onto one of the position's. */
        private final int[] fitting;

        Finder(Position wanted) {
            this.wanted = wanted;
            size = wanted.board().size();
            fitting = new int[2 * size * size];
            for (Colour colour : Colour.values()) {
                for (Point stone : wanted.board().stones(colour)) {
                    for (Symmetry symmetry : Symmetry.ALL) {
                        fitting[slot(symmetry.inverse().apply(stone, size), colour)] |=
                                1 << Symmetry.ALL.indexOf(symmetry);
                    }
                }
            }
        }

        List<Occurrence> findIn(Node root) {
            List<Occurrence> found = new ArrayList<>();
            Deque<Occurrence> waiting = new ArrayDeque<>(List.of(replayed(null, root, 0)));
            while (!waiting.isEmpty()) {
                Occurrence at = waiting.pop();
                // A comment or an opening decision repeats the position above it, and is no further occurrence.
                if (isWanted(at) && (at.parent == null || !isWanted(at.parent))) {
                    found.add(at);
                }
                List<Node> children = at.node.children();
                for (int index = children.size() - 1; index >= 0; index--) {
                    visit(at, children.get(index), index, waiting);
                }
            }
            return found;
        }

        private boolean isWanted(Occurrence at) {
            return at.fits != 0 && at.stones == wanted.board().stoneCount() && at.toMove == wanted.toMove();
        }

        private void visit(Occurrence parent, Node child, int index, Deque<Occurrence> waiting) {
            if (child.setUp().isPresent()) {
                waiting.push(replayed(parent, child, index));
                return;
            }
            Optional<Point> stone = Nodes.stone(child);
            int fits = stone.isEmpty()
                    ? parent.fits
                    : parent.fits & fitting[slot(stone.get(), child.colour().orElse(parent.toMove))];
            if (fits != 0) {
                int stones = parent.stones + (stone.isEmpty() ? 0 : 1);
                waiting.push(
                        new Occurrence(parent, child, index, Nodes.toMoveAfter(child, parent.toMove), stones, fits));
            }
        }

        /** A set-up may take stones off, so they are counted anew. */
        private Occurrence replayed(@Nullable Occurrence parent, Node node, int index) {
            List<Node> line = parent == null ? new ArrayList<>() : parent.path(Occurrence::node);
            line.add(node);
            Position position = Nodes.after(Position.empty(size), line);
            int fits = ALL_SYMMETRIES;
            for (Colour colour : Colour.values()) {
                for (Point stone : position.board().stones(colour)) {
                    fits &= fitting[slot(stone, colour)];
                }
            }
            return new Occurrence(
                    parent, node, index, position.toMove(), position.board().stoneCount(), fits);
        }

        private int slot(Point point, Colour colour) {
            return 2 * (point.row() * size + point.column()) + (colour == Colour.BLACK ? 0 : 1);
        }
    }
}
