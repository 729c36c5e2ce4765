package gomoku.study.notebook;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.record.Node;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.study.trees.Nodes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a tree, with the way there. It is immutable: an edit copies only the nodes on that way, so it costs the
 * same in a library as in a single game, and the cursor from before it is all that undo needs.
 */
public final class Cursor {
    private final @Nullable Cursor parent;
    private final Node root;
    private final Node node;
    private final int index;
    private final int depth;
    private final int moveNumber;
    private final GameState state;

    private Cursor(@Nullable Cursor parent, Node node, int index, GameState state) {
        this.parent = parent;
        this.node = node;
        this.index = index;
        this.state = state;
        root = parent == null ? node : parent.root;
        depth = parent == null ? 0 : parent.depth + 1;
        moveNumber = parent == null ? 0 : parent.moveNumber + (Nodes.isMove(node) ? 1 : 0);
    }

    static Ruling<Cursor> atRoot(Node root, Referee referee) {
        return root.applyTo(referee.start(), referee).map(state -> new Cursor(null, root, 0, state));
    }

    /** BM is SGF's sign for a bad move, which a review sets too. */
    public static boolean isBadMove(Node node) {
        return node.properties().containsKey("BM");
    }

    public Node node() {
        return node;
    }

    public GameState state() {
        return state;
    }

    public Optional<Cursor> parent() {
        return Optional.ofNullable(parent);
    }

    /** The number of nodes above this one. */
    public int depth() {
        return depth;
    }

    /** The number of stones and passes so far. */
    public int moveNumber() {
        return moveNumber;
    }

    /** The node's place among its siblings; 0 is the main line. */
    public int index() {
        return index;
    }

    public Node root() {
        return root;
    }

    Ruling<Cursor> child(int which, Referee referee) {
        Node child = node.children().get(which);
        return child.applyTo(state, referee).map(next -> new Cursor(this, child, which, next));
    }

    /** The child that takes that step, in a tree to which it is added as the last if it is new. */
    Ruling<Cursor> after(Node step, Referee referee) {
        OptionalInt known = childLike(step);
        if (known.isPresent()) {
            return child(known.getAsInt(), referee);
        }
        List<Node> children = new ArrayList<>(node.children());
        children.add(step);
        return with(node.withChildren(children)).child(children.size() - 1, referee);
    }

    /** The child that takes the same step as that node. */
    OptionalInt childLike(Node step) {
        Colour due = state.position().toMove();
        return IntStream.range(0, node.children().size())
                .filter(which -> {
                    Node child = node.children().get(which);
                    return child.action().equals(step.action())
                            && child.setUp().equals(step.setUp())
                            && child.colour().orElse(due) == step.colour().orElse(due);
                })
                .findFirst();
    }

    /** The cursors from the root to this one. */
    public List<Cursor> path() {
        Deque<Cursor> path = new ArrayDeque<>(depth + 1);
        for (Cursor at = this; at != null; at = at.parent) {
            path.push(at);
        }
        return List.copyOf(path);
    }

    /** Which child to take at each node, from the root to here. */
    public List<Integer> route() {
        return path().stream().skip(1).map(Cursor::index).toList();
    }

    public boolean isOnMainLine() {
        return route().stream().allMatch(which -> which == 0);
    }

    /** The same place in a tree where this node is replaced by one that takes the same step. */
    Cursor with(Node changed) {
        return rebuilt(changed, at -> at.index);
    }

    /** The same place in a tree whose main line goes through it. */
    Cursor promoted() {
        return rebuilt(node, at -> 0);
    }

    private Cursor rebuilt(Node changed, ToIntFunction<Cursor> newIndex) {
        List<Cursor> path = path();
        Node[] nodes = new Node[path.size()];
        nodes[depth] = changed;
        for (int level = depth; level > 0; level--) {
            Node above = path.get(level - 1).node;
            List<Node> children = new ArrayList<>(above.children());
            children.remove(path.get(level).index);
            children.add(newIndex.applyAsInt(path.get(level)), nodes[level]);
            nodes[level - 1] = above.withChildren(children);
        }
        Cursor rebuilt = new Cursor(null, nodes[0], 0, path.get(0).state);
        for (Cursor old : path.subList(1, path.size())) {
            rebuilt = new Cursor(rebuilt, nodes[old.depth], newIndex.applyAsInt(old), old.state);
        }
        return rebuilt;
    }
}
