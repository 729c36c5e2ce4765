package gomoku.study.trees;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.Symmetry;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a node does to the board under line rules, for walks that are too long to ask a referee at every step. */
public final class Nodes {
    private static final Pattern POINT_NAME = Pattern.compile("(?<![A-Za-z])[A-Ya-y][0-9]");

    private Nodes() {}

    public static boolean isMove(Node node) {
        return node.action().filter(Action::isMove).isPresent();
    }

    /** Where it puts a stone. An offer puts none. */
    public static Optional<Point> stone(Node node) {
        return node.action().filter(Action::isMove).flatMap(Action::point);
    }

    /** The nodes of the tree, its root included. */
    public static long count(Node root) {
        long[] count = {0};
        root.forEach(node -> count[0]++);
        return count[0];
    }

    /** Whether its comment may name a point. Such words cannot be turned: "D5" is as likely an opening. */
    public static boolean namesPoints(Node node) {
        return !node.comment().isEmpty() && POINT_NAME.matcher(node.comment()).find();
    }

    /** The node's comment, with a warning if it may name points of a board that is now turned. */
    public static String comment(Node node, Symmetry symmetry) {
        String text = node.comment().strip();
        return symmetry != Symmetry.IDENTITY && namesPoints(node)
                ? tr("(On a turned or mirrored board) {0}", text)
                : text;
    }

    static Mark turned(Mark mark, Symmetry symmetry, int size) {
        return new Mark(symmetry.apply(mark.point(), size), mark.shape(), mark.text());
    }

    /** The side to move after a node that has no set-up. */
    static Colour toMoveAfter(Node node, Colour due) {
        return isMove(node) ? node.colour().orElse(due).other() : due;
    }

    /** The position after a line that a referee has accepted. */
    public static Position after(Position start, List<Node> line) {
        Position position = start;
        for (Node node : line) {
            if (node.setUp().isPresent()) {
                position = node.setUp().get().applyTo(position).value();
            }
            if (isMove(node)) {
                position = position.after(new Move(node.colour().orElse(position.toMove()), stone(node)));
            }
        }
        return position;
    }

    /** A node that takes another action, and is otherwise the same, but for its children. */
    static Node withAction(Node node, Action action) {
        Node copy = node.colour().map(colour -> Node.of(action, colour)).orElseGet(() -> Node.of(action));
        copy = node.setUp().map(copy::withSetUp).orElse(copy);
        copy = node.spent().map(copy::withSpent).orElse(copy);
        copy = node.clocks().map(copy::withClocks).orElse(copy);
        copy = node.properties().isEmpty() ? copy : copy.withProperties(node.properties());
        return copy.withComment(node.comment()).withMarks(node.marks());
    }
}
