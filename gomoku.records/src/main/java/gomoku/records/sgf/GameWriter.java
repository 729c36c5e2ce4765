package gomoku.records.sgf;

import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.records.tree.Grid;
import gomoku.records.tree.TurnState;
import gomoku.records.tree.Walk;
import gomoku.support.Encodings;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;

/** Writes one game. */
final class GameWriter {
    /** What a node's children need to know: the turn, and how many variations end with the line that it is on. */
    private record Context(TurnState turn, int open) {}

    private static final int LINE_LENGTH = 72;

    private final GameRecord game;
    private final Writer out;
    private int column;

    GameWriter(GameRecord game, Writer out) {
        this.game = game;
        this.out = out;
    }

    void write() throws IOException {
        NodeCodec codec = new NodeCodec(new ValueCodec(new Grid(game.size())));
        Walk<Context> walk = new Walk<>(GameInfo.withoutStaleResult(game), new Context(TurnState.START, 0));
        while (walk.hasNext()) {
            Walk.Visit<Context> visit = walk.next();
            Node node = visit.node();
            boolean root = visit.depth() == 0;
            boolean opens = root || visit.choices() > 1;
            if (!root && (opens || visit.depth() == 1 || column >= LINE_LENGTH)) {
                newLine();
            }
            NodeProperties properties = root ? GameInfo.write(game, codec.values()) : new NodeProperties();
            codec.write(node, visit.inherited().turn(), properties);
            TurnState turn = visit.inherited().turn().after(node);
            while (!root && isFollowedByADecision(node)) {
                node = node.children().get(0);
                properties.add(NodeProperties.DECISIONS, codec.fold(node));
                turn = turn.after(node);
            }
            put(opens ? "(;" : ";");
            write(properties);

            int open =
                    (opens ? 1 : 0) + (visit.isLastChoice() ? visit.inherited().open() : 0);
            put(node.children().isEmpty() ? ")".repeat(open) : "");
            walk.descend(visit.at(node), new Context(turn, open));
        }
        newLine();
    }

    private boolean isFollowedByADecision(Node node) {
        return game.openingId().isPresent()
                && node.children().size() == 1
                && NodeCodec.isFoldable(node.children().get(0));
    }

    private void write(NodeProperties properties) throws IOException {
        for (Map.Entry<String, List<String>> property : properties.asMap().entrySet()) {
            put(property.getKey());
            for (String value : property.getValue()) {
                put("[" + escape(property.getKey(), value) + "]");
            }
        }
    }

    private static String escape(String name, String value) {
        String escaped = Encodings.unixLines(value).replace("\\", "\\\\").replace("]", "\\]");
        // Only the first colon divides a label's point, or a figure's flags, from its text.
        int text = escaped.indexOf(':') + 1;
        return name.equals("LB") || name.equals("FG")
                ? escaped.substring(0, text) + escaped.substring(text).replace(":", "\\:")
                : escaped;
    }

    private void put(String text) throws IOException {
        out.write(text);
        column += text.length();
    }

    private void newLine() throws IOException {
        out.write('\n');
        column = 0;
    }
}
