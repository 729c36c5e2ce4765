package gomoku.engine.store;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.clock.Clocks;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import gomoku.support.json.Json;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One node of a tree in a journal, without its children. */
final class NodeJson {
    private NodeJson() {}

    static JsonObject write(Node node) {
        JsonObject json = new JsonObject();
        node.action().ifPresent(action -> json.addProperty("action", action.toString()));
        node.colour().ifPresent(colour -> json.addProperty("colour", colour.id()));
        node.spent().ifPresent(spent -> json.addProperty("spent", spent.toMillis()));
        node.clocks().ifPresent(clocks -> json.add("clocks", write(clocks)));
        node.setUp().ifPresent(setUp -> json.add("setUp", write(setUp)));
        if (!node.comment().isEmpty()) {
            json.addProperty("comment", node.comment());
        }
        if (!node.marks().isEmpty()) {
            JsonArray marks = new JsonArray();
            node.marks().forEach(mark -> marks.add(write(mark)));
            json.add("marks", marks);
        }
        if (!node.properties().isEmpty()) {
            JsonObject properties = new JsonObject();
            node.properties().forEach((name, values) -> properties.add(name, Json.texts(values)));
            json.add("properties", properties);
        }
        return json;
    }

    /** Whether it has nothing to write but its action, colour, comment and marks. */
    static boolean isPlain(Node node) {
        return node.spent().isEmpty()
                && node.clocks().isEmpty()
                && node.setUp().isEmpty()
                && node.properties().isEmpty();
    }

    static Node read(JsonObject json) {
        Node node = Node.EMPTY;
        if (json.has("action")) {
            String text = Json.text(json, "action");
            Action action = Action.parse(text).orElseThrow(() -> new JsonParseException(text + " is no action"));
            node = colour(json, "colour").map(colour -> Node.of(action, colour)).orElse(Node.of(action));
        }
        if (json.has("spent")) {
            node = node.withSpent(Duration.ofMillis(Json.number(json, "spent")));
        }
        if (json.has("clocks")) {
            node = node.withClocks(clocks(Json.object(json, "clocks")));
        }
        if (json.has("setUp")) {
            node = node.withSetUp(setUp(Json.object(json, "setUp")));
        }
        if (json.has("comment")) {
            node = node.withComment(Json.text(json, "comment"));
        }
        if (json.has("marks")) {
            node = node.withMarks(Json.list(json, "marks", mark -> mark(mark.getAsJsonObject())));
        }
        return json.has("properties") ? node.withProperties(properties(Json.object(json, "properties"))) : node;
    }

    static JsonObject write(Clocks clocks) {
        JsonObject json = new JsonObject();
        json.addProperty("first", clocks.first().toMillis());
        json.addProperty("second", clocks.second().toMillis());
        return json;
    }

    static Clocks clocks(JsonObject json) {
        return new Clocks(
                Duration.ofMillis(Json.number(json, "first")), Duration.ofMillis(Json.number(json, "second")));
    }

    static Optional<Colour> colour(JsonObject json, String name) {
        return Json.optional(json, name).map(word -> Json.constant(Colour.class, word));
    }

    static List<Point> points(JsonObject json, String name) {
        return Json.list(json, name, point -> Point.of(point.getAsString()));
    }

    private static JsonObject write(SetUp setUp) {
        JsonObject json = new JsonObject();
        json.add("black", Json.texts(setUp.black()));
        json.add("white", Json.texts(setUp.white()));
        json.add("cleared", Json.texts(setUp.cleared()));
        setUp.toMove().ifPresent(colour -> json.addProperty("toMove", colour.id()));
        return json;
    }

    private static SetUp setUp(JsonObject json) {
        return new SetUp(points(json, "black"), points(json, "white"), points(json, "cleared"), colour(json, "toMove"));
    }

    // A file's marks may lie off any board, where points have no name.
    private static JsonObject write(Mark mark) {
        JsonObject json = new JsonObject();
        json.addProperty("column", mark.point().column());
        json.addProperty("row", mark.point().row());
        json.addProperty("shape", Json.word(mark.shape()));
        json.addProperty("text", mark.text());
        return json;
    }

    private static Mark mark(JsonObject json) {
        Point point = new Point((int) Json.number(json, "column"), (int) Json.number(json, "row"));
        return new Mark(point, Json.constant(Mark.Shape.class, json.get("shape")), Json.text(json, "text"));
    }

    private static Map<String, List<String>> properties(JsonObject json) {
        Map<String, List<String>> properties = new LinkedHashMap<>();
        json.keySet().forEach(name -> properties.put(name, Json.list(json, name, JsonElement::getAsString)));
        return properties;
    }
}
