package gomoku.arena.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.rules.Action;
import gomoku.api.text.Language;
import gomoku.arena.plan.Plan;
import gomoku.arena.plan.Schedule;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.results.TimeUsed;
import gomoku.support.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A finished game as a JSON object, the same in {@code games.jsonl} and in the output of {@code match --json}. */
public final class GameJson {
    private static final String DRAW = "draw";

    private GameJson() {}

    public static Map<String, Object> fields(PlayedGame game, Plan plan) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("game", game.fixture().number());
        fields.put("first", plan.name(game.fixture().first()));
        fields.put("black", plan.name(game.entrantWith(Colour.BLACK)));
        fields.put("white", plan.name(game.entrantWith(Colour.WHITE)));
        fields.put("result", game.outcome().winner().map(Colour::id).orElse(DRAW));
        fields.put("reason", Json.word(game.outcome().reason()));
        fields.put("explanation", game.outcome().explanationText().in(Language.ENGLISH));
        fields.put("prepared", game.prepared());
        fields.put("moves", game.actions().stream().map(Action::toString).toList());
        fields.put(
                "decisions", List.of(game.firstTime().moves(), game.secondTime().moves()));
        fields.put(
                "millis", List.of(game.firstTime().millis(), game.secondTime().millis()));
        return fields;
    }

    /** Empty if the line is not a whole game of this schedule. */
    static Optional<PlayedGame> read(String line, Schedule schedule) {
        try {
            JsonObject fields = Json.parse(line);
            List<Long> decisions = Json.list(fields, "decisions", JsonElement::getAsLong);
            List<Long> millis = Json.list(fields, "millis", JsonElement::getAsLong);
            return Optional.of(new PlayedGame(
                    schedule.fixture(Json.count(fields, "game")),
                    Json.required(fields, "moves").getAsJsonArray().asList().stream()
                            .map(move -> Action.parse(move.getAsString()).orElseThrow())
                            .toList(),
                    Json.count(fields, "prepared"),
                    outcome(fields),
                    new TimeUsed(decisions.get(0), millis.get(0)),
                    new TimeUsed(decisions.get(1), millis.get(1))));
        } catch (RuntimeException damaged) {
            return Optional.empty();
        }
    }

    private static Outcome outcome(JsonObject fields) {
        Outcome.Reason reason = Json.constant(Outcome.Reason.class, Json.required(fields, "reason"));
        String result = Json.text(fields, "result");
        return result.equals(DRAW)
                ? Outcome.draw(reason, Json.text(fields, "explanation"))
                : Outcome.win(
                        Json.constant(Colour.class, Json.required(fields, "result")),
                        reason,
                        Json.text(fields, "explanation"));
    }
}
