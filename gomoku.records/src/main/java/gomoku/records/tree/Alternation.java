package gomoku.records.tree;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A tree for formats that store no colours: Black begins, and every node below the root is a stone or a pass.
 * Set-up stones become moves, a pass fills in where one colour moves twice, and other nodes give way to their children.
 */
public final class Alternation {
    private record Context(TurnState due, Colour next, int depth) {}

    private final TreeBuilder tree = new TreeBuilder(Node.EMPTY);
    private final Set<String> changes = new LinkedHashSet<>();
    private final Node root;

    public Alternation(Node original) {
        root = alternates(original) ? original : rebuild(original);
    }

    /** A library does, and looking costs far less than building it again. */
    private static boolean alternates(Node root) {
        Deque<Node> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            Node parent = waiting.pop();
            Colour due = parent.colour().orElse(Colour.WHITE).other();
            for (Node child : parent.children()) {
                if (!isPlainMove(child, due)) {
                    return false;
                }
                waiting.push(child);
            }
        }
        return root.setUp().isEmpty() && root.action().isEmpty();
    }

    private Node rebuild(Node original) {
        Walk<Context> walk = new Walk<>(original, new Context(TurnState.START, Colour.BLACK, 0));
        while (walk.hasNext()) {
            Walk.Visit<Context> visit = walk.next();
            Node node = visit.node();
            Context before = visit.inherited();
            if (visit.depth() > 0
                    && node.setUp().filter(setUp -> !setUp.cleared().isEmpty()).isPresent()) {
                changes.add(tr("the moves after stones are taken off the board"));
                continue;
            }
            tree.returnTo(before.depth());
            Colour next = before.next().other();
            if (isPlainMove(node, before.next())) {
                tree.add(node);
            } else {
                next = add(node, before);
                tree.comment(node.comment());
                node.marks().forEach(tree::mark);
            }
            walk.descend(visit, new Context(before.due().after(node), next, tree.depth()));
        }
        return tree.build();
    }

    /** Of the game as played, without its variations. */
    public static Alternation ofLine(GameRecord game) {
        List<Node> line = new ArrayList<>(game.line());
        line.set(game.head(), line.get(game.head()).withChildren(List.of()));
        return new Alternation(Node.chain(line));
    }

    public Node root() {
        return root;
    }

    /** The main line. */
    public List<Action> moves() {
        return root.mainLine().stream().flatMap(node -> node.action().stream()).toList();
    }

    /** What could not be kept as it was, each as a phrase. */
    public List<String> leftOut() {
        return List.copyOf(changes);
    }

    /** Such nodes are kept as they are, so that a large tree is not copied. */
    private static boolean isPlainMove(Node node, Colour due) {
        return node.setUp().isEmpty()
                && node.colour().orElse(null) == due
                && node.action()
                        .filter(move -> move.isMove() && move.kind() != Action.Kind.PICK)
                        .isPresent();
    }

    /** Returns the colour whose turn comes next. */
    private Colour add(Node node, Context before) {
        Colour next = node.setUp().map(setUp -> add(setUp, before.next())).orElse(before.next());
        Optional<Action> move = node.action().filter(Action::isMove);
        if (move.isEmpty()) {
            return next;
        }
        Action plain = move.get().kind() == Action.Kind.PICK
                ? Action.place(move.get().point().orElseThrow())
                : move.get();
        return add(plain, before.due().moverOf(node), next);
    }

    private Colour add(SetUp setUp, Colour first) {
        Deque<Point> black = new ArrayDeque<>(setUp.black());
        Deque<Point> white = new ArrayDeque<>(setUp.white());
        Colour next = first;
        while (!black.isEmpty() || !white.isEmpty()) {
            changes.add(tr("set-up stones (written as moves)"));
            boolean blacks = white.isEmpty() || (next == Colour.BLACK && !black.isEmpty());
            next = add(Action.place((blacks ? black : white).pop()), blacks ? Colour.BLACK : Colour.WHITE, next);
        }
        return setUp.toMove().orElse(next) == next ? next : pass(next);
    }

    private Colour add(Action move, Colour mover, Colour next) {
        if (mover != next) {
            pass(next);
        }
        tree.add(Node.of(move, mover));
        return mover.other();
    }

    private Colour pass(Colour colour) {
        changes.add(tr("turns out of order"));
        tree.add(Node.of(Action.PASS, colour));
        return colour.other();
    }
}
