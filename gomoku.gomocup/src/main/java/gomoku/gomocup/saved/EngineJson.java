package gomoku.gomocup.saved;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import gomoku.api.Ruling;
import gomoku.api.text.Text;
import gomoku.gomocup.process.EngineSpec;
import gomoku.support.Printable;
import gomoku.support.json.Json;
import java.nio.file.Path;

/** The text of one saved engine in the settings. */
final class EngineJson {
    private static final int VERSION = 1;

    private EngineJson() {}

    static String write(EngineSpec spec) {
        JsonObject json = new JsonObject();
        json.addProperty("version", VERSION);
        json.addProperty("name", spec.name());
        json.addProperty("program", spec.program().toString());
        json.add("arguments", Json.texts(spec.arguments()));
        json.add("options", Json.texts(spec.options()));
        return json.toString();
    }

    /** The program need not exist: it may be on a drive that comes back. */
    static Ruling<EngineSpec> read(String text) {
        try {
            JsonObject json = Json.parse(text);
            if (Json.number(json, "version") > VERSION) {
                return Ruling.refused(Text.of("It was written by a newer version of Gomoku."));
            }
            return Ruling.accepted(new EngineSpec(
                    Printable.words(Json.text(json, "name")),
                    Path.of(Json.text(json, "program")).toAbsolutePath(),
                    Json.list(json, "arguments", JsonElement::getAsString),
                    Json.list(json, "options", option -> Printable.words(option.getAsString()))));
        } catch (JsonParseException
                | IllegalStateException
                | UnsupportedOperationException
                | IllegalArgumentException e) {
            return Ruling.refused(Text.of("It is damaged: it must be JSON with a version, a name and a program."));
        }
    }
}
