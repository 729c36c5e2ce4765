package gomoku.engine.store;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import gomoku.api.record.Node;
import gomoku.api.text.Text;
import gomoku.support.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * A journal is JSON, one object a line: a header, the nodes of the tree that the game began with, and then an entry for
 * each change. A line counts only with its line end, so a journal that is cut anywhere loses only that line.
 */
final class JournalFormat {
    private static final int VERSION = 1;

    /**
     * What could be read.
     *
     * @param length the bytes that are sound
     * @param damage what is wrong with the complete line that follows them, if there is one
     */
    record Contents(GameData data, long length, Optional<Text> damage) {}

    /** Enough for a list of games: a game's data without its tree, and the number of moves played. */
    record Glance(GameData bare, int moves) {}

    private JournalFormat() {}

    static void writeStart(GameData data, Writer out) throws IOException {
        List<Node> nodes = new ArrayList<>();
        data.record().root().forEach(nodes::add);
        JsonObject header = new JsonObject();
        header.addProperty("journal", VERSION);
        header.addProperty("nodes", nodes.size());
        header.add("conditions", GameDataJson.conditions(data));
        header.add("standing", GameDataJson.standing(data));
        out.write(header + "\n");
        for (Node node : nodes) {
            JsonObject json = NodeJson.write(node);
            json.addProperty("children", node.children().size());
            out.write(json + "\n");
        }
    }

    /** The line that leads from one state of the game to the next; empty if nothing has changed. */
    static Optional<String> entry(GameData before, Optional<Node> played, GameData after) {
        JsonObject entry = new JsonObject();
        played.ifPresent(node -> entry.add("play", NodeJson.write(node)));
        JsonObject conditions = GameDataJson.conditions(after);
        if (!conditions.equals(GameDataJson.conditions(before))) {
            entry.add("conditions", conditions);
        }
        JsonObject standing = GameDataJson.standing(after);
        if (entry.isEmpty() && standing.equals(GameDataJson.standing(before))) {
            return Optional.empty();
        }
        entry.add("standing", standing);
        return Optional.of(entry + "\n");
    }

    /** Empty if the journal was cut before its first entry could follow. */
    static Optional<Contents> read(InputStream in) throws IOException, UnreadableException {
        JournalLines lines = new JournalLines(in);
        Optional<GameData> start;
        try {
            start = readStart(lines);
        } catch (RuntimeException malformed) {
            throw UnreadableException.damaged(lines.blame(malformed));
        }
        if (start.isEmpty()) {
            return Optional.empty();
        }
        GameData data = start.get();
        long sound = lines.consumed();
        try {
            for (Optional<JsonObject> entry = lines.next(); entry.isPresent(); entry = lines.next()) {
                data = apply(data, entry.get());
                sound = lines.consumed();
            }
            return Optional.of(new Contents(data, sound, Optional.empty()));
        } catch (RuntimeException malformed) {
            return Optional.of(new Contents(data, sound, Optional.of(lines.blame(malformed))));
        }
    }

    /** Like {@link #read}, but passes over the tree, which may be a library of a million nodes. */
    static Optional<Glance> glance(InputStream in) throws IOException, UnreadableException {
        JournalLines lines = new JournalLines(in);
        Optional<Glance> glance = Optional.empty();
        try {
            Optional<JsonObject> line = header(lines);
            if (line.isEmpty() || !lines.skip(Json.count(line.get(), "nodes"))) {
                return Optional.empty();
            }
            JsonObject conditions = Json.object(line.get(), "conditions");
            for (; line.isPresent(); line = lines.next()) {
                conditions = line.get().has("conditions") ? Json.object(line.get(), "conditions") : conditions;
                JsonObject standing = Json.object(line.get(), "standing");
                GameData bare =
                        GameDataJson.withStanding(GameDataJson.withConditions(Node.EMPTY, conditions), standing);
                glance = Optional.of(new Glance(bare, Json.count(standing, "moves")));
            }
        } catch (RuntimeException malformed) {
            if (glance.isEmpty()) {
                throw UnreadableException.damaged(lines.blame(malformed));
            }
        }
        return glance;
    }

    private static Optional<JsonObject> header(JournalLines lines) throws IOException, UnreadableException {
        Optional<JsonObject> header = lines.next();
        if (header.isPresent()) {
            UnreadableException.checkVersion(Json.number(header.get(), "journal"), VERSION);
        }
        return header;
    }

    private static Optional<GameData> readStart(JournalLines lines) throws IOException, UnreadableException {
        Optional<JsonObject> header = header(lines);
        if (header.isEmpty()) {
            return Optional.empty();
        }
        return readTree(lines, Json.count(header.get(), "nodes"))
                .map(root -> GameDataJson.withConditions(root, Json.object(header.get(), "conditions")))
                .map(data -> GameDataJson.withStanding(data, Json.object(header.get(), "standing")));
    }

    private record Parent(Node node, int expected, List<Node> children) {}

    private static Optional<Node> readTree(JournalLines lines, int count) throws IOException {
        Deque<Parent> open = new ArrayDeque<>();
        for (int read = 1; read <= count; read++) {
            Optional<JsonObject> json = lines.next();
            if (json.isEmpty()) {
                return Optional.empty();
            }
            open.push(new Parent(NodeJson.read(json.get()), Json.count(json.get(), "children"), new ArrayList<>()));
            while (open.getFirst().children().size() == open.getFirst().expected()) {
                Parent complete = open.pop();
                Node node = complete.node().withChildren(complete.children());
                if (open.isEmpty()) {
                    return Optional.of(node);
                }
                open.getFirst().children().add(node);
            }
        }
        throw new JsonParseException("the tree has more nodes than the header says");
    }

    private static GameData apply(GameData before, JsonObject entry) {
        GameData data = entry.has("play") ? before.playing(NodeJson.read(Json.object(entry, "play"))) : before;
        if (entry.has("conditions")) {
            data = GameDataJson.withConditions(data.record().root(), Json.object(entry, "conditions"));
        }
        return GameDataJson.withStanding(data, Json.object(entry, "standing"));
    }
}
