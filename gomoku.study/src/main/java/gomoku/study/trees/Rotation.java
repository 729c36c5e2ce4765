package gomoku.study.trees;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Symmetry;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns or mirrors trees: their moves, set-ups and marks, and what a review wrote. People's comments stay as they are. */
public final class Rotation {
    private static final Pattern NAMED_POINT = Pattern.compile("(?<![A-Za-z0-9])[a-y][0-9]{1,2}(?![A-Za-z0-9])");
    private static final Pattern SGF_POINTS = Pattern.compile("[a-y]{2}(:[a-y]{2})?");

    /** All that a node says, if it has nothing else. A library has millions of nodes, but few different ones of these. */
    private record Plain(Optional<Action> action, Optional<Colour> colour, List<Mark> marks) {}

    private static final int MOST_PLAIN_KEPT = 100_000;

    private final Symmetry symmetry;
    private final int size;
    private final Map<Plain, Node> turnedPlain = new HashMap<>();
    private final Map<Mark, Mark> turnedMarks = new HashMap<>();
    private final TreeCopier copier = new TreeCopier(this::turned);
    private boolean namedPoints;

    public Rotation(Symmetry symmetry, int size) {
        this.symmetry = symmetry;
        this.size = size;
    }

    public GameRecord apply(GameRecord game) {
        return game.toBuilder()
                .root(apply(game.root()))
                .head(game.head())
                .result(game.result().map(result -> result.withPoints(apply(result.points()))))
                .build();
    }

    /** The node and all below it. */
    public Node apply(Node root) {
        return symmetry == Symmetry.IDENTITY ? root : copier.copy(root);
    }

    /** Whether a comment of the trees turned so far names a point, which is now the wrong one. */
    public boolean hasLeftPointNames() {
        return namedPoints;
    }

    Mark apply(Mark mark) {
        return turnedMarks.computeIfAbsent(mark, old -> Nodes.turned(old, symmetry, size));
    }

    private SetUp apply(SetUp stones) {
        return new SetUp(apply(stones.black()), apply(stones.white()), apply(stones.cleared()), stones.toMove());
    }

    /** The node without its children. */
    Node applyAlone(Node node) {
        Node turned = node.action()
                .flatMap(action -> action.point().map(point -> Action.at(action.kind(), apply(point))))
                .map(action -> Nodes.withAction(node, action))
                .orElseGet(() -> node.withChildren(List.of()));
        turned = node.setUp().map(this::apply).map(turned::withSetUp).orElse(turned);
        turned = turned.withMarks(node.marks().stream().map(this::apply).toList());
        return node.properties().isEmpty() ? turned : withTurnedProperties(turned);
    }

    private Node turned(Node node, List<Node> children) {
        namedPoints =
                namedPoints || (Nodes.namesPoints(node) && !node.properties().containsKey("GKM"));
        boolean plain = node.comment().isEmpty()
                && node.setUp().isEmpty()
                && node.spent().isEmpty()
                && node.clocks().isEmpty()
                && node.properties().isEmpty();
        if (turnedPlain.size() > MOST_PLAIN_KEPT) {
            turnedPlain.clear();
        }
        Node alone = plain
                ? turnedPlain.computeIfAbsent(
                        new Plain(node.action(), node.colour(), node.marks()), any -> applyAlone(node))
                : applyAlone(node);
        return children.isEmpty() ? alone : alone.withChildren(children);
    }

    private Node withTurnedProperties(Node node) {
        Map<String, List<String>> properties = new LinkedHashMap<>();
        node.properties()
                .forEach((name, values) -> properties.put(
                        name,
                        values.stream().map(value -> turnedValue(name, value)).toList()));
        // The first value of GKM holds the sentences that a review added to the comment.
        String comment = node.properties().getOrDefault("GKM", List.of()).stream()
                .findFirst()
                .map(sentences -> node.comment().replace(sentences, turnedNames(sentences)))
                .orElse(node.comment());
        return node.withProperties(properties).withComment(comment);
    }

    /** A review's properties, then SGF's arrows and lines, then its lists of points and rectangles. */
    private String turnedValue(String name, String value) {
        return switch (name) {
            case "GKW", "GKM" -> turnedNames(value);
            case "AR", "LN" -> turnedSgf(value, false);
            case "SL", "DD", "VW", "TB", "TW" -> turnedSgf(value, true);
            default -> value;
        };
    }

    private String turnedNames(String text) {
        return NAMED_POINT
                .matcher(text)
                .replaceAll(name -> apply(Point.of(name.group())).toString());
    }

    private String turnedSgf(String value, boolean rectangle) {
        if (!SGF_POINTS.matcher(value).matches()) {
            return value;
        }
        Point from = apply(sgfPoint(value.substring(0, 2)));
        Point to = apply(sgfPoint(value.substring(value.length() - 2)));
        if (!value.contains(":")) {
            return sgfText(from.column(), from.row());
        }
        return rectangle
                ? sgfText(Math.min(from.column(), to.column()), Math.max(from.row(), to.row())) + ":"
                        + sgfText(Math.max(from.column(), to.column()), Math.min(from.row(), to.row()))
                : sgfText(from.column(), from.row()) + ":" + sgfText(to.column(), to.row());
    }

    private Point sgfPoint(String letters) {
        return new Point(letters.charAt(0) - 'a', size - 1 - (letters.charAt(1) - 'a'));
    }

    private String sgfText(int column, int row) {
        return "" + (char) ('a' + column) + (char) ('a' + size - 1 - row);
    }

    private List<Point> apply(List<Point> points) {
        return points.stream().map(this::apply).toList();
    }

    private Point apply(Point point) {
        return symmetry.apply(point, size);
    }
}
