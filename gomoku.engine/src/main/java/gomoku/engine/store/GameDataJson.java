package gomoku.engine.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gomoku.api.ai.AiOptions;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Outcome;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.support.json.Json;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** The two parts of a game's data beside its tree: the conditions, which seldom change, and the standing, which always does. */
final class GameDataJson {
    private GameDataJson() {}

    static JsonObject conditions(GameData data) {
        GameSettings settings = data.settings();
        JsonObject json = new JsonObject();
        json.addProperty("size", settings.size());
        json.addProperty("rule", settings.ruleId());
        settings.openingId().ifPresent(id -> json.addProperty("opening", id));
        settings.practisedOpening().ifPresent(opening -> json.addProperty("practise", opening.code()));
        json.addProperty("clock", settings.timeControl().toString());
        json.addProperty("clockWaits", settings.clockWaitsForFirstMove());
        settings.takeBackLimit().ifPresent(limit -> json.addProperty("takeBackLimit", limit));
        settings.thinkingTime().ifPresent(time -> json.addProperty("thinkingTime", time.toMillis()));
        settings.custody().ifPresent(note -> json.addProperty("custody", note));
        AiOptions options = settings.aiOptions();
        json.addProperty("threads", options.threads());
        json.addProperty("ponder", options.ponder());
        options.seed().ifPresent(seed -> json.addProperty("seed", seed));
        options.memory().ifPresent(bytes -> json.addProperty("memory", bytes));
        addOptions(json, options.values());
        json.addProperty("gameNumber", data.series().gameNumber());
        for (Seat seat : Seat.values()) {
            JsonObject player = new JsonObject();
            player.addProperty("player", settings.player(seat));
            player.addProperty("givenName", settings.name(seat));
            addOptions(player, settings.playerOptions(seat));
            settings.book(seat).ifPresent(file -> player.addProperty("book", file.toString()));
            player.addProperty("name", data.record().name(seat));
            player.addProperty("halfPoints", Math.round(2 * data.series().pointsOf(seat)));
            json.add(Json.word(seat), player);
        }
        return json;
    }

    static GameData withConditions(Node root, JsonObject json) {
        GameSettings settings = settings(json);
        JsonObject first = Json.object(json, "first");
        JsonObject second = Json.object(json, "second");
        GameRecord record = GameRecord.builder(settings.size(), settings.ruleId())
                .opening(settings.openingId())
                .timeControl(settings.timeControl())
                .name(Seat.FIRST, Json.text(first, "name"))
                .name(Seat.SECOND, Json.text(second, "name"))
                .root(root)
                .build();
        Series series = new Series(
                Json.count(json, "gameNumber"),
                Json.count(first, "halfPoints") / 2.0,
                Json.count(second, "halfPoints") / 2.0);
        return GameData.of(record, settings, series);
    }

    static JsonObject standing(GameData data) {
        JsonObject json = new JsonObject();
        json.addProperty("head", data.record().head());
        json.addProperty(
                "moves",
                data.record().line().stream()
                        .filter(node -> node.action().filter(Action::isMove).isPresent())
                        .count());
        json.add("clocks", NodeJson.write(data.clocks()));
        json.addProperty("takeBacks", data.takeBacksUsed());
        if (data.hintsUsed() > 0) {
            json.addProperty("hints", data.hintsUsed());
        }
        if (!data.pairing().equals(Pairing.of(data.settings()))) {
            json.add("pairing", write(data.pairing()));
        }
        data.record().result().ifPresent(result -> json.add("result", write(result)));
        return json;
    }

    static GameData withStanding(GameData data, JsonObject json) {
        GameRecord record = data.record().toBuilder()
                .head(Json.count(json, "head"))
                .result(Json.optional(json, "result").map(result -> outcome(result.getAsJsonObject())))
                .build();
        return data.withRecord(record)
                .withClocks(NodeJson.clocks(Json.object(json, "clocks")))
                .withTakeBacksUsed(Json.count(json, "takeBacks"))
                .withHintsUsed(json.has("hints") ? Json.count(json, "hints") : 0)
                .withPairing(json.has("pairing") ? pairing(Json.object(json, "pairing")) : Pairing.of(data.settings()));
    }

    /** It is written only where the seats do not tell it, and is empty if there is none. */
    private static JsonObject write(Optional<Pairing> pairing) {
        JsonObject json = new JsonObject();
        pairing.ifPresent(pair -> {
            json.addProperty("person", Json.word(pair.person()));
            json.addProperty("opponent", pair.opponentId());
        });
        return json;
    }

    private static Optional<Pairing> pairing(JsonObject json) {
        return Json.optional(json, "person")
                .map(seat -> new Pairing(Json.constant(Seat.class, seat), Json.text(json, "opponent")));
    }

    private static GameSettings settings(JsonObject json) {
        AiOptions options =
                AiOptions.DEFAULT.withThreads(Json.count(json, "threads")).withPonder(Json.flag(json, "ponder"));
        options = json.has("seed") ? options.withSeed(Json.number(json, "seed")) : options;
        options = json.has("memory") ? options.withMemory(Json.number(json, "memory")) : options;
        GameSettings.Builder settings = GameSettings.builder()
                .size(Json.count(json, "size"))
                .rule(Json.text(json, "rule"))
                .opening(Json.optional(json, "opening").map(JsonElement::getAsString))
                .practisedOpening(Json.optional(json, "practise")
                        .map(JsonElement::getAsString)
                        .flatMap(NamedOpening::parse))
                .timeControl(TimeControl.parse(Json.text(json, "clock")).value())
                .clockWaitsForFirstMove(Json.flag(json, "clockWaits"))
                .takeBackLimit(
                        json.has("takeBackLimit")
                                ? OptionalInt.of(Json.count(json, "takeBackLimit"))
                                : OptionalInt.empty())
                .thinkingTime(Json.optional(json, "thinkingTime").map(time -> Duration.ofMillis(time.getAsLong())))
                .aiOptions(options.withValues(Json.textsByName(json, "options")))
                .custody(Json.optional(json, "custody").map(JsonElement::getAsString))
                .autosave(true);
        for (Seat seat : Seat.values()) {
            JsonObject player = Json.object(json, Json.word(seat));
            settings.player(seat, Json.text(player, "player"))
                    .name(seat, Json.text(player, "givenName"))
                    .book(seat, Json.optional(player, "book").map(file -> Path.of(file.getAsString())))
                    .playerOptions(seat, Json.textsByName(player, "options"));
        }
        return settings.build();
    }

    private static void addOptions(JsonObject json, Map<String, String> values) {
        if (!values.isEmpty()) {
            JsonObject options = new JsonObject();
            new TreeMap<>(values).forEach(options::addProperty);
            json.add("options", options);
        }
    }

    private static JsonObject write(Outcome outcome) {
        JsonObject json = new JsonObject();
        outcome.winner().ifPresent(colour -> json.addProperty("winner", colour.id()));
        json.addProperty("reason", Json.word(outcome.reason()));
        json.addProperty("explanation", outcome.explanationText().in(Language.ENGLISH));
        json.add("points", Json.texts(outcome.points()));
        return json;
    }

    private static Outcome outcome(JsonObject json) {
        Outcome.Reason reason = Json.constant(Outcome.Reason.class, json.get("reason"));
        String explanation = Json.text(json, "explanation");
        return NodeJson.colour(json, "winner")
                .map(winner -> Outcome.win(winner, reason, explanation))
                .orElse(Outcome.draw(reason, explanation))
                .withPoints(NodeJson.points(json, "points"));
    }
}
