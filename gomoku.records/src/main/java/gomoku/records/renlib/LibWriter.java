package gomoku.records.renlib;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.records.text.RuleNames;
import gomoku.records.tree.Alternation;
import gomoku.records.tree.Inventory;
import gomoku.records.tree.Walk;
import gomoku.support.Encodings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes a library. A label goes with the move on its point, or else in a node that is not a move. */
final class LibWriter {
    /** What a node shows on one point. */
    private record Sign(String label, boolean marked) {
        static final Sign NONE = new Sign("", false);

        Sign and(Sign other) {
            return new Sign(other.label.isEmpty() ? label : other.label, marked || other.marked);
        }
    }

    private final GameRecord game;
    private final Alternation tree;
    private Charset charset = StandardCharsets.UTF_8;

    LibWriter(GameRecord game) {
        this.game = game;
        this.tree = new Alternation(game.root());
    }

    List<String> leftOut() {
        List<String> more = new ArrayList<>(tree.leftOut());
        Set<Mark.Shape> shapes = EnumSet.noneOf(Mark.Shape.class);
        tree.root().forEach(node -> node.marks().forEach(mark -> shapes.add(mark.shape())));
        shapes.removeAll(EnumSet.of(Mark.Shape.LABEL, Lib.MARK_SHAPE));
        if (!shapes.isEmpty()) {
            more.add(tr("the shapes of marks"));
        }
        Set<Inventory.Item> held = EnumSet.of(
                Inventory.Item.VARIATIONS, Inventory.Item.COMMENTS, Inventory.Item.LABELS, Inventory.Item.MARKS);
        if (game.ruleId().equals(RuleNames.OF_RENJU_PROGRAMS.get(0))) {
            held.add(Inventory.Item.RULE);
        }
        return Inventory.leftOut(game, held, more);
    }

    void write(OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder();
        tree.root().forEach(node -> {
            gather(comment(node), text);
            node.marks().forEach(mark -> gather(mark.text(), text));
        });
        charset = Encodings.forUndeclared(text.toString());
        out.write(Lib.header());
        Walk<Map<Point, Sign>> walk = new Walk<>(tree.root(), Map.of());
        while (walk.hasNext()) {
            Walk.Visit<Map<Point, Sign>> visit = walk.next();
            Node node = visit.node();
            Optional<Point> point = node.action().flatMap(Action::point);
            Map<Point, Sign> signs = signs(node);
            int flags = (visit.isLastChoice() ? 0 : Lib.SIBLING_FOLLOWS)
                    | (node.children().isEmpty() && signs.isEmpty() ? Lib.NO_CHILD : 0);
            Sign sign = point.map(visit.inherited()::get).orElse(Sign.NONE);
            writeEntry(point.map(Lib::code).orElse(Lib.NO_POINT), flags, comment(node), sign, out);
            writeCarriers(node, signs, out);
            walk.descend(visit, signs);
        }
    }

    private void writeCarriers(Node node, Map<Point, Sign> signs, OutputStream out) throws IOException {
        if (signs.isEmpty()) {
            return;
        }
        Map<Point, Sign> carried = new LinkedHashMap<>(signs);
        node.children().forEach(child -> child.action().flatMap(Action::point).ifPresent(carried::remove));
        int following = carried.size() + node.children().size();
        for (Map.Entry<Point, Sign> carrier : carried.entrySet()) {
            following--;
            int flags = Lib.NO_MOVE | Lib.NO_CHILD | (following > 0 ? Lib.SIBLING_FOLLOWS : 0);
            writeEntry(Lib.code(carrier.getKey()), flags, "", carrier.getValue(), out);
        }
    }

    private void writeEntry(int point, int flags, String comment, Sign sign, OutputStream out) throws IOException {
        boolean labelled = !sign.label().isEmpty();
        out.write(point);
        out.write(flags
                | (comment.isEmpty() ? 0 : Lib.COMMENT)
                | (sign.marked() ? Lib.MARK : 0)
                | (labelled ? Lib.MORE_FLAGS : 0));
        if (labelled) {
            out.write(new byte[] {0, Lib.BOARD_TEXT});
        }
        writeString(comment, out);
        writeString(sign.label(), out);
    }

    private void writeString(String text, OutputStream out) throws IOException {
        if (!text.isEmpty()) {
            byte[] bytes = text.getBytes(charset);
            out.write(Arrays.copyOf(bytes, bytes.length / 2 * 2 + 2));
        }
    }

    private static Map<Point, Sign> signs(Node node) {
        if (node.marks().isEmpty()) {
            return Map.of();
        }
        Map<Point, Sign> signs = new LinkedHashMap<>();
        for (Mark mark : node.marks()) {
            if (Lib.GRID.contains(mark.point())) {
                signs.merge(mark.point(), new Sign(storable(mark.text()), mark.shape() != Mark.Shape.LABEL), Sign::and);
            }
        }
        return signs;
    }

    /** A comment of several lines goes whole into the long part, whose box shows them all. */
    private static String comment(Node node) {
        String text = node.comment().isEmpty() ? "" : Encodings.unixLines(storable(node.comment()));
        return text.contains("\n") ? Lib.COMMENT_DIVIDER + text.replace("\n", "\r\n") : text;
    }

    private static String storable(String text) {
        return text.replace('\0', ' ').replace(Lib.COMMENT_DIVIDER, '\n');
    }

    private static void gather(String piece, StringBuilder text) {
        if (!piece.isEmpty()) {
            text.append(piece).append('\n');
        }
    }
}
