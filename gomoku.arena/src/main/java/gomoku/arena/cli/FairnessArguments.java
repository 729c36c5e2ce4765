package gomoku.arena.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.app.Catalog;
import gomoku.api.board.Board;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import gomoku.arena.fairness.GameVariant;
import gomoku.arena.plan.Entrant;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.OpeningSuite;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Arena;
import gomoku.support.Printable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns the words of a {@code fairness} call into one plan of self-play for each variant. */
final class FairnessArguments {
    static final CommandOption AI = new CommandOption(
            "ai", "PLAYER", Text.of("Who plays both seats (default: the strongest AI that is installed)."));
    static final CommandOption GAMES =
            new CommandOption("games", "N", Text.of("The games of each variant (default: 40)."));

    private static final int USUAL_GAMES = 40;
    private static final Duration USUAL_MOVE_TIME = Duration.ofMillis(50);
    private static final int MOST_THREADS = 256;

    private final Invocation call;
    private final Arena arena;

    FairnessArguments(Invocation call, Arena arena) {
        this.call = call;
        this.arena = arena;
    }

    /** All is checked here, so that a mistake in the last variant does not show after an hour of play. */
    List<Plan> plans(Optional<Path> folder) throws UsageException {
        int games = call.number(GAMES.name(), 1, Plan.MOST_GAMES).orElse(USUAL_GAMES);
        GameSettings common = common();
        List<GameVariant> variants = playableVariants();
        long seed = RunOptions.seed(
                common, folder.map(parent -> parent.resolve(variants.get(0).folderName())));
        List<Plan> plans = new ArrayList<>();
        for (GameVariant variant : variants) {
            GameSettings game = common.toBuilder()
                    .rule(variant.ruleId())
                    .size(variant.size())
                    .opening(variant.protocol())
                    .build();
            Entrant player = player(variant);
            List<Entrant> twins = Entrant.withDistinctNames(List.of(player, player));
            MatchConditions conditions = RunOptions.conditions(call, game);
            plans.add(UsageException.unlessAccepted(arena.validate(
                    () -> new Plan(twins, false, games, conditions, OpeningSuite.NONE, seed, Optional.empty()))));
        }
        return plans;
    }

    /** {@link Invocation#settings()} would refuse the lists of rules, sizes and protocols that this command takes. */
    private GameSettings common() throws UsageException {
        TimeControl clock = RunOptions.parsed(call, "clock", TimeControl::parse).orElse(TimeControl.UNTIMED);
        AiOptions options = AiOptions.DEFAULT.withThreads(
                call.number("threads", 1, MOST_THREADS).orElse(1));
        return GameSettings.builder()
                .timeControl(clock)
                .thinkingTime(RunOptions.parsed(call, "move-time", MatchConditions::parseMoveTime)
                        .or(() -> clock.isTimed() ? Optional.empty() : Optional.of(USUAL_MOVE_TIME)))
                .aiOptions(RunOptions.parsed(call, "seed", FairnessArguments::seed)
                        .map(options::withSeed)
                        .orElse(options))
                .build();
    }

    private static Ruling<Long> seed(String text) {
        return text.matches("-?[0-9]{1,18}")
                ? Ruling.accepted(Long.parseLong(text))
                : Ruling.refused(tr("\"{0}\" is not a whole number of up to 18 digits.", text));
    }

    /** A combination that does not exist is left out, but a choice that is in no combination at all is a mistake. */
    private List<GameVariant> playableVariants() throws UsageException {
        List<GameVariant> playable = new ArrayList<>();
        Map<GameVariant, String> refusals = new LinkedHashMap<>();
        for (GameVariant variant : GameVariant.combinations(
                choices("rule", GameSettings.DEFAULT.ruleId()), sizes(), choices("opening", GameVariant.NO_PROTOCOL))) {
            Ruling<Referee> referee = arena.boards().referee(variant.ruleId(), variant.protocol(), variant.size());
            if (referee.isAccepted()) {
                playable.add(variant);
            } else {
                refusals.put(variant, referee.refusal());
            }
        }
        List<Function<GameVariant, Object>> parts =
                List.of(GameVariant::ruleId, GameVariant::size, GameVariant::protocol);
        for (Map.Entry<GameVariant, String> refusal : refusals.entrySet()) {
            for (Function<GameVariant, Object> part : parts) {
                if (playable.stream().map(part).noneMatch(part.apply(refusal.getKey())::equals)) {
                    throw new UsageException(refusal.getValue());
                }
            }
        }
        refusals.forEach((variant, why) ->
                call.err().println(Printable.line(tr("Left out {0}. {1}", variant.folderName(), why))));
        return playable;
    }

    private List<Integer> sizes() throws UsageException {
        List<Integer> sizes = new ArrayList<>();
        for (String size : choices("size", Integer.toString(GameSettings.DEFAULT.size()))) {
            int lines = size.matches("[0-9]{1,2}") ? Integer.parseInt(size) : 0;
            if (lines < Board.MIN_SIZE || lines > Board.MAX_SIZE) {
                throw new UsageException(tr("--size takes whole numbers from 5 to 25, not \"{0}\".", size));
            }
            sizes.add(lines);
        }
        return sizes;
    }

    /** An option may be given several times, and each time with a list. */
    private List<String> choices(String option, String usual) {
        List<String> chosen = call.values(option).stream()
                .flatMap(value -> Stream.of(value.toLowerCase(Locale.ROOT).split("[,，\\s]+")))
                .filter(word -> !word.isEmpty())
                .toList();
        return chosen.isEmpty() ? List.of(usual) : chosen;
    }

    private Entrant player(GameVariant variant) throws UsageException {
        String typed = call.value(AI.name())
                .or(() -> arena.catalog()
                        .strongestOpponent(variant.ruleId(), variant.size())
                        .map(Catalog.Entry::id))
                .orElseThrow(() -> new UsageException(tr("No installed AI plays {0}.", variant.ruleId())));
        return new Entrant(typed, UsageException.unlessAccepted(arena.catalog().admit(typed)));
    }
}
