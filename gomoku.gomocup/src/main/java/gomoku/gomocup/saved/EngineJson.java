package gomoku.gomocup.saved;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import gomoku.api.Ruling;
import gomoku.api.text.Text;
import gomoku.gomocup.host.EngineSpec;
import gomoku.gomocup.protocol.LineReader;
import java.nio.file.Path;
import java.util.List;

/** The text of one saved engine in the settings. */
final class EngineJson {
    private static final int VERSION = 1;

    private EngineJson() {}

    static String write(EngineSpec spec) {
        JsonObject json = new JsonObject();
        json.addProperty("version", VERSION);
        json.addProperty("name", spec.name());
        json.addProperty("program", spec.program().toString());
        json.add("arguments", array(spec.arguments()));
        json.add("options", array(spec.options()));
        return json.toString();
    }

    /** The program need not exist: it may be on a drive that comes back. */
    static Ruling<EngineSpec> read(String text) {
        try {
            JsonObject json = JsonParser.parseString(text).getAsJsonObject();
            if (field(json, "version").getAsInt() > VERSION) {
                return Ruling.refused(Text.of("It was written by a newer version of Gomoku."));
            }
            return Ruling.accepted(new EngineSpec(
                    LineReader.printable(field(json, "name").getAsString()),
                    Path.of(field(json, "program").getAsString()).toAbsolutePath(),
                    strings(json, "arguments"),
                    strings(json, "options").stream().map(LineReader::printable).toList()));
        } catch (JsonParseException
                | IllegalStateException
                | UnsupportedOperationException
                | IllegalArgumentException e) {
            return Ruling.refused(Text.of("It is damaged: it must be JSON with a version, a name and a program."));
        }
    }

    private static JsonElement field(JsonObject json, String name) {
        if (!json.has(name)) {
            throw new JsonParseException("No " + name);
        }
        return json.get(name);
    }

    private static List<String> strings(JsonObject json, String name) {
        return json.has(name)
                ? json.get(name).getAsJsonArray().asList().stream()
                        .map(JsonElement::getAsString)
                        .toList()
                : List.of();
    }

    private static JsonArray array(List<String> strings) {
        JsonArray array = new JsonArray();
        strings.forEach(array::add);
        return array;
    }
}
