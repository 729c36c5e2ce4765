package gomoku.arena.store;

import static gomoku.api.text.Text.tr;

import com.google.gson.JsonElement;
import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.clock.Durations;
import gomoku.api.clock.TimeControl;
import gomoku.api.format.MoveList;
import gomoku.arena.plan.Conditions;
import gomoku.arena.plan.Entrant;
import gomoku.arena.plan.Openings;
import gomoku.arena.plan.Plan;
import gomoku.arena.stats.Sprt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A plan as the text of {@code tournament.json}. */
final class PlanJson {
    private static final int VERSION = 1;

    private PlanJson() {}

    static String write(Plan plan) {
        Conditions conditions = plan.conditions();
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
        fields.put("openingSource", plan.openings().source().name().toLowerCase(Locale.ROOT));
        fields.put(
                "openings",
                plan.openings().listed().stream()
                        .map(stones -> stones.stream().map(Point::toString).collect(Collectors.joining()))
                        .toList());
        return Fields.WRITER.newBuilder().setPrettyPrinting().create().toJson(fields) + "\n";
    }

    private static Map<String, String> player(Entrant entrant) {
        return new TreeMap<>(Map.of("name", entrant.name(), "id", entrant.id()));
    }

    /** A refusal goes on from the name of the file. */
    static Ruling<Plan> read(String text) {
        try {
            Fields fields = Fields.parse(text);
            int version = fields.number("version");
            return version > VERSION
                    ? Ruling.refused(tr("is of version {0}, and needs a newer Gomoku. It was left as it is.", version))
                    : Ruling.accepted(plan(fields));
        } catch (RuntimeException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            return Ruling.refused(tr(
                    "is damaged: {0}",
                    String.valueOf(cause.getMessage()).lines().findFirst().orElse("")));
        }
    }

    private static Plan plan(Fields fields) {
        List<Entrant> entrants = fields.list("players", player -> {
            Fields about = new Fields(player.getAsJsonObject());
            return new Entrant(about.text("name"), about.text("id"));
        });
        Openings openings = new Openings(
                Openings.Source.valueOf(fields.text("openingSource").toUpperCase(Locale.ROOT)),
                fields.list(
                        "openings",
                        line -> MoveList.parse(line.getAsString()).value().stream()
                                .flatMap(action -> action.point().stream())
                                .toList()));
        Optional<Sprt> sprt = fields.optional("sprt")
                .map(present -> fields.list("sprt", JsonElement::getAsDouble))
                .map(values -> new Sprt(values.get(0), values.get(1), values.get(2), values.get(3)));
        return new Plan(
                entrants,
                fields.get("gauntlet").getAsBoolean(),
                fields.number("games"),
                conditions(fields),
                openings,
                fields.get("seed").getAsLong(),
                sprt);
    }

    private static Conditions conditions(Fields fields) {
        return new Conditions(
                fields.text("rule"),
                fields.number("size"),
                fields.optional("protocol").map(JsonElement::getAsString),
                fields.optional("moveTime")
                        .map(time -> Durations.parse(time.getAsString()).value()),
                TimeControl.parse(fields.text("clock")).value(),
                Durations.parse(fields.text("grace")).value(),
                fields.number("threads"),
                fields.optional("maxMoves").stream()
                        .mapToInt(JsonElement::getAsInt)
                        .findAny());
    }
}
