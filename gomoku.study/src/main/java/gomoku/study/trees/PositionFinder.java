package gomoku.study.trees;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.Symmetry;
import gomoku.api.record.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds a position in a tree, by any order of moves and however it is turned, under a rule set that position keys apply
 * to.
 *
 * <p>It needs no index, which for a large library would take more memory than the tree, and would have to follow every
 * edit. Stones only arrive, so the search leaves a line as soon as it has stones that the position lacks under every
 * symmetry, and so sees only a sliver of the tree.
 */
public final class PositionFinder {
    private static final int ALL_SYMMETRIES = 0xFF;

    /**
     * What was found, in the tree's order.
     *
     * @param entries the points where the side to move reaches a position of the tree
     */
    public record Findings(List<Occurrence> occurrences, Set<Point> entries) {
        public static final Findings NONE = new Findings(List.of(), Set.of());
    }

    /**
     * A node on the search's way.
     *
     * @param fits a bit for each symmetry under which all the stones so far belong to the position
     * @param nearly one for each under which all do but one stone of the side to move
     */
    private record Step(@Nullable Step parent, Node node, int index, Colour toMove, int stones, int fits, int nearly) {
        <T> List<T> path(Function<Step, T> part) {
            Deque<T> path = new ArrayDeque<>();
            for (Step at = this; at != null; at = at.parent) {
                path.push(part.apply(at));
            }
            return new ArrayList<>(path);
        }
    }

    private final Position wanted;
    private final int size;

    /** For each stone that a tree could hold, the symmetries that take it onto one of the position's. */
    private final int[] fitting;

    private final Deque<Step> waiting = new ArrayDeque<>();

    private PositionFinder(Position wanted) {
        this.wanted = wanted;
        size = wanted.board().size();
        fitting = new int[2 * size * size];
        for (Colour colour : Colour.values()) {
            for (Point stone : wanted.board().stones(colour)) {
                for (Symmetry symmetry : Symmetry.ALL) {
                    fitting[slot(symmetry.inverse().apply(stone, size), colour)] |= 1 << Symmetry.ALL.indexOf(symmetry);
                }
            }
        }
    }

    public static Findings find(Node root, Position wanted) {
        return new PositionFinder(wanted).search(root);
    }

    private Findings search(Node root) {
        List<Occurrence> occurrences = new ArrayList<>();
        Set<Point> entries = new LinkedHashSet<>();
        waiting.push(replayed(null, root, 0));
        while (!waiting.isEmpty()) {
            Step at = waiting.pop();
            // A comment or an opening decision repeats the position above it, and is no further occurrence.
            if (isWanted(at) && (at.parent == null || !isWanted(at.parent))) {
                List<Integer> indexes = at.path(Step::index);
                occurrences.add(new Occurrence(at.node, indexes.subList(1, indexes.size()), first(at.fits)));
            }
            if (at.nearly != 0 && at.stones == wanted.board().stoneCount() + 1 && at.toMove != wanted.toMove()) {
                oddStone(at).ifPresent(entries::add);
            }
            List<Node> children = at.node.children();
            for (int index = children.size() - 1; index >= 0; index--) {
                visit(at, children.get(index), index);
            }
        }
        return new Findings(occurrences, entries);
    }

    private boolean isWanted(Step at) {
        return at.fits != 0 && at.stones == wanted.board().stoneCount() && at.toMove == wanted.toMove();
    }

    private void visit(Step parent, Node child, int index) {
        if (child.setUp().isPresent()) {
            waiting.push(replayed(parent, child, index));
            return;
        }
        Optional<Point> stone = Nodes.stone(child);
        Colour colour = child.colour().orElse(parent.toMove);
        int kept = stone.isEmpty() ? ALL_SYMMETRIES : fitting[slot(stone.get(), colour)];
        int fits = parent.fits & kept;
        int nearly = (parent.nearly & kept) | (colour == wanted.toMove() ? parent.fits & ~kept : 0);
        if ((fits | nearly) != 0) {
            int stones = parent.stones + (stone.isEmpty() ? 0 : 1);
            waiting.push(new Step(parent, child, index, Nodes.toMoveAfter(child, parent.toMove), stones, fits, nearly));
        }
    }

    /** A set-up may take stones off, so they are counted anew. */
    private Step replayed(@Nullable Step parent, Node node, int index) {
        List<Node> line = parent == null ? new ArrayList<>() : parent.path(Step::node);
        line.add(node);
        Position position = Nodes.after(Position.empty(size), line);
        int fits = ALL_SYMMETRIES;
        for (Colour colour : Colour.values()) {
            for (Point stone : position.board().stones(colour)) {
                fits &= fitting[slot(stone, colour)];
            }
        }
        return new Step(parent, node, index, position.toMove(), position.board().stoneCount(), fits, 0);
    }

    /** The one stone of a line that nearly fits which the position lacks, on the position's board. */
    private Optional<Point> oddStone(Step end) {
        Symmetry symmetry = first(end.nearly);
        return end.path(Step::node).stream()
                .flatMap(node -> Nodes.stone(node).stream())
                .map(stone -> symmetry.apply(stone, size))
                .filter(wanted.board()::isVacant)
                .reduce((earlier, later) -> later);
    }

    private static Symmetry first(int symmetries) {
        return Symmetry.ALL.get(Integer.numberOfTrailingZeros(symmetries));
    }

    private int slot(Point point, Colour colour) {
        return 2 * (point.row() * size + point.column()) + (colour == Colour.BLACK ? 0 : 1);
    }
}
