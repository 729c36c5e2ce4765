package gomoku.arena.session;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.app.Settings;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.arena.openings.OpeningChoice;
import gomoku.arena.plan.Entrant;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Arena;
import gomoku.arena.stats.Sprt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a user has entered for a new tournament, not yet checked.
 *
 * @param players the ids; in a gauntlet the first meets all the others
 * @param protocol an id, or empty text for none
 * @param openings "balanced", "none" or the path of a file
 */
public record TournamentForm(
        List<String> players,
        boolean gauntlet,
        int games,
        String ruleId,
        int size,
        String protocol,
        String openings,
        String moveTime,
        String clock,
        String sprt,
        int parallel) {
    public static final String BALANCED = OpeningChoice.BALANCED;
    public static final String NO_OPENINGS = OpeningChoice.NONE;

    private static final TournamentForm FIRST_TIME =
            new TournamentForm(List.of(), false, 20, "freestyle", 15, "", BALANCED, "250ms", "", "", 1);

    private static final String KEY = "arena.form.";

    /** What was entered last time. */
    public static TournamentForm remembered(Settings settings) {
        Map<String, String> stored = settings.startingWith(KEY);
        return new TournamentForm(
                stored.getOrDefault(KEY + "players", "").lines().toList(),
                Boolean.parseBoolean(stored.get(KEY + "gauntlet")),
                number(stored.get(KEY + "games"), FIRST_TIME.games),
                stored.getOrDefault(KEY + "rule", FIRST_TIME.ruleId),
                number(stored.get(KEY + "size"), FIRST_TIME.size),
                stored.getOrDefault(KEY + "protocol", FIRST_TIME.protocol),
                stored.getOrDefault(KEY + "openings", FIRST_TIME.openings),
                stored.getOrDefault(KEY + "moveTime", FIRST_TIME.moveTime),
                stored.getOrDefault(KEY + "clock", FIRST_TIME.clock),
                stored.getOrDefault(KEY + "sprt", FIRST_TIME.sprt),
                number(stored.get(KEY + "parallel"), FIRST_TIME.parallel));
    }

    /** The file that the openings come from, if they do. */
    public Optional<String> openingsFile() {
        return Optional.of(openings).filter(OpeningChoice::isFile);
    }

    private static int number(@Nullable String text, int usual) {
        return text != null && text.matches("[1-9][0-9]{0,8}") ? Integer.parseInt(text) : usual;
    }

    void remember(Settings settings) {
        settings.put(KEY + "players", String.join("\n", players));
        settings.put(KEY + "gauntlet", Boolean.toString(gauntlet));
        settings.put(KEY + "games", Integer.toString(games));
        settings.put(KEY + "rule", ruleId);
        settings.put(KEY + "size", Integer.toString(size));
        settings.put(KEY + "protocol", protocol);
        settings.put(KEY + "openings", openings);
        settings.put(KEY + "moveTime", moveTime);
        settings.put(KEY + "clock", clock);
        settings.put(KEY + "sprt", sprt);
        settings.put(KEY + "parallel", Integer.toString(parallel));
    }

    /** This may read a file of openings. */
    Ruling<Plan> toPlan(Arena arena, Consumer<String> warnings) {
        if (players.size() < 2) {
            return Ruling.refused(tr("Tick two or more players."));
        }
        Ruling<Optional<Sprt>> test = unlessBlank(sprt, Sprt::parse);
        return conditions()
                .flatMap(conditions -> arena.referee(conditions)
                        .flatMap(referee -> OpeningChoice.resolve(openings, referee, games, warnings))
                        .flatMap(start -> test.flatMap(stop -> arena.validate(() -> new Plan(
                                entrants(arena), gauntlet, games, conditions, start, Plan.freshSeed(), stop)))));
    }

    private Ruling<MatchConditions> conditions() {
        GameSettings.Builder game = GameSettings.builder()
                .rule(ruleId)
                .size(size)
                .opening(Optional.of(protocol).filter(id -> !id.isEmpty()));
        return unlessBlank(moveTime, MatchConditions::parseMoveTime)
                .map(game::thinkingTime)
                .flatMap(timed -> TimeControl.parse(clock.isBlank() ? "none" : clock))
                .map(control -> MatchConditions.of(
                        game.timeControl(control).build(), MatchConditions.USUAL_GRACE, OptionalInt.empty()));
    }

    private List<Entrant> entrants(Arena arena) {

        return Entrant.withDistinctNames(players.stream()
                .map(id -> new Entrant(
                        arena.catalog()
                                .opponent(id, ruleId, size)
                                .map(Catalog.Entry::name)
                                .orElse(id),
                        id))
                .toList());
    }

    private static <T> Ruling<Optional<T>> unlessBlank(String text, Function<String, Ruling<T>> parser) {
        return text.isBlank()
                ? Ruling.accepted(Optional.empty())
                : parser.apply(text).map(Optional::of);
    }
}
