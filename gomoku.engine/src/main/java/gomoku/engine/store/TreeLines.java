package gomoku.engine.store;

import com.google.gson.JsonObject;
import gomoku.api.record.Node;
import gomoku.support.json.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A tree as lines, parents first and main lines first. An instance puts one together again. */
final class TreeLines {
    /** A node, and how many of those that follow are its children. */
    record Entry(Node node, int children) {}

    private record Parent(Entry entry, List<Node> children) {}

    private final Deque<Parent> open = new ArrayDeque<>();

    static String write(Node node) {
        JsonObject json = NodeJson.write(node);
        json.addProperty("children", node.children().size());
        return json.toString();
    }

    static Entry read(JsonObject json) {
        return new Entry(NodeJson.read(json), Json.count(json, "children"));
    }

    /** Takes the next line, and returns the root if that completes the tree. */
    Optional<Node> add(Entry entry) {
        open.push(new Parent(entry, new ArrayList<>()));
        while (open.getFirst().children().size() == open.getFirst().entry().children()) {
            Parent complete = open.pop();
            Node node = complete.entry().node().withChildren(complete.children());
            if (open.isEmpty()) {
                return Optional.of(node);
            }
            open.getFirst().children().add(node);
        }
        return Optional.empty();
    }
}
