package gomoku.arena.store;

import static gomoku.api.text.Text.tr;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.clock.Durations;
import gomoku.api.clock.TimeControl;
import gomoku.api.format.MoveList;
import gomoku.arena.plan.Entrant;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.OpeningSuite;
import gomoku.arena.plan.Plan;
import gomoku.arena.stats.Sprt;
import gomoku.support.json.Json;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A plan as the text of {@code tournament.json}. */
final class PlanJson {
    private static final int VERSION = 1;

    private PlanJson() {}

    static String write(Plan plan) {
        MatchConditions conditions = plan.conditions();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("version", VERSION);
        fields.put("players", plan.entrants().stream().map(PlanJson::player).toList());
        fields.put("gauntlet", plan.gauntlet());
        fields.put("games", plan.games());
        fields.put("rule", conditions.ruleId());
        fields.put("size", conditions.size());
        fields.put("protocol", conditions.protocol().orElse(null));
        fields.put("moveTime", conditions.moveTime().map(Durations::format).orElse(null));
        fields.put("clock", conditions.clock().toString());
        fields.put("grace", Durations.format(conditions.grace()));
        fields.put("threads", conditions.threads());
        conditions.maxMoves().ifPresent(moves -> fields.put("maxMoves", moves));
        fields.put("seed", plan.seed());
        plan.sprt().ifPresent(test -> fields.put("sprt", List.of(test.elo0(), test.elo1(), test.alpha(), test.beta())));
        fields.put("openingSource", Json.word(plan.openings().source()));
        fields.put(
                "openings",
                plan.openings().listed().stream()
                        .map(stones -> stones.stream().map(Point::toString).collect(Collectors.joining()))
                        .toList());
        return new GsonBuilder()
                        .disableHtmlEscaping()
                        .serializeNulls()
                        .setPrettyPrinting()
                        .create()
                        .toJson(fields) + "\n";
    }

    private static Map<String, Object> player(Entrant entrant) {
        Map<String, Object> fields = new TreeMap<>(Map.of("name", entrant.name(), "id", entrant.id()));
        if (!entrant.options().isEmpty()) {
            fields.put("options", new TreeMap<>(entrant.options()));
        }
        entrant.book().ifPresent(file -> fields.put("book", file.toString()));
        return fields;
    }

    /** A refusal goes on from the name of the file. */
    static Ruling<Plan> read(String text) {
        try {
            JsonObject fields = Json.parse(text);
            int version = Json.count(fields, "version");
            return version > VERSION
                    ? Ruling.refused(tr("is of version {0}, and needs a newer Gomoku. It was left as it is.", version))
                    : Ruling.accepted(plan(fields));
        } catch (RuntimeException e) {
            // A plan that contradicts itself says why in a user's words.
            Object cause = e.getClass() == IllegalArgumentException.class ? e.getMessage() : Json.complaint(e, false);
            return Ruling.refused(tr("is damaged: {0}", String.valueOf(cause)));
        }
    }

    private static Plan plan(JsonObject fields) {
        Json.required(fields, "players");
        List<Entrant> entrants = Json.list(fields, "players", player -> {
            JsonObject about = player.getAsJsonObject();
            return new Entrant(
                    Json.text(about, "name"),
                    Json.text(about, "id"),
                    Json.textsByName(about, "options"),
                    Json.optional(about, "book").map(file -> Path.of(file.getAsString())));
        });
        OpeningSuite openings = new OpeningSuite(
                Json.constant(OpeningSuite.Source.class, Json.required(fields, "openingSource")),
                Json.list(
                        fields,
                        "openings",
                        line -> MoveList.parse(line.getAsString()).value().stream()
                                .flatMap(action -> action.point().stream())
                                .toList()));
        Optional<Sprt> sprt = Json.optional(fields, "sprt")
                .map(present -> Json.list(fields, "sprt", JsonElement::getAsDouble))
                .map(values -> new Sprt(values.get(0), values.get(1), values.get(2), values.get(3)));
        return new Plan(
                entrants,
                Json.required(fields, "gauntlet").getAsBoolean(),
                Json.count(fields, "games"),
                conditions(fields),
                openings,
                Json.number(fields, "seed"),
                sprt);
    }

    private static MatchConditions conditions(JsonObject fields) {
        return new MatchConditions(
                Json.text(fields, "rule"),
                Json.count(fields, "size"),
                Json.optional(fields, "protocol").map(JsonElement::getAsString),
                Json.optional(fields, "moveTime")
                        .map(time -> Durations.parse(time.getAsString()).value()),
                TimeControl.parse(Json.text(fields, "clock")).value(),
                Durations.parse(Json.text(fields, "grace")).value(),
                Json.count(fields, "threads"),
                Json.optional(fields, "maxMoves").stream()
                        .mapToInt(JsonElement::getAsInt)
                        .findAny());
    }
}
