package gomoku.arena.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.format.RecordFile;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import gomoku.arena.openings.OpeningChoice;
import gomoku.arena.plan.Entrant;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.OpeningSuite;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Arena;
import gomoku.arena.stats.Sprt;
import gomoku.arena.store.TournamentFolder;
import gomoku.support.Printable;
import gomoku.support.cli.PlayerChoice;
import gomoku.support.cli.PracticeFlags;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns the words of a {@code match} call into a plan. */
final class MatchArguments {
    static final CommandOption GAMES = new CommandOption(
            "games", "N", Text.of("The games of each pairing (default: 10; with --sprt at most 20000)."));
    static final CommandOption GAUNTLET =
            CommandOption.flag("gauntlet", Text.of("Only the first player meets the others (default: all play all)."));
    static final CommandOption OPENINGS = new CommandOption(
            "openings",
            "FILE",
            Text.of("A file of move lists or Gomocup offsets, \"balanced\" (the default) or \"none\"."));
    static final CommandOption SHUFFLE =
            CommandOption.flag("shuffle", Text.of("Play the file's openings in a random order."));
    static final CommandOption SPRT = new CommandOption(
            "sprt",
            "ELO0,ELO1",
            Text.of("Stop once it is clear which of two leads the first player has, such as 0,20."));
    static final CommandOption PLAYER_OPTION = new CommandOption(
            "player-option",
            "N:NAME=VALUE",
            Text.of("An option of the Nth player, such as 2:threads=4. `gomoku options PLAYER` lists them."));
    static final CommandOption BOOK = new CommandOption(
            "book",
            "N:FILE",
            Text.of("A library that the Nth player plays from. The games then start on the empty board."));
    static final CommandOption RESUME =
            new CommandOption("resume", "FOLDER", Text.of("Go on with a saved tournament, or show its table."));

    private static final List<String> FIXED_BY_THE_FOLDER = List.of(
            "games gauntlet openings shuffle sprt max-moves grace out rule size opening move-time clock threads seed player-option book"
                    .split(" "));
    private static final int USUAL_GAMES = 10;
    private static final int USUAL_SPRT_GAMES = 20_000;

    private final Invocation call;
    private final Arena arena;

    MatchArguments(Invocation call, Arena arena) {
        this.call = call;
        this.arena = arena;
    }

    /** A new plan; refused if its opening file cannot be used. */
    Ruling<Plan> newPlan(Optional<Path> folder) throws UsageException {
        GameSettings game = call.settings();
        MatchConditions conditions = RunOptions.conditions(call, game);
        Optional<Sprt> sprt = RunOptions.parsed(call, SPRT.name(), Sprt::parse);
        int games =
                call.number(GAMES.name(), 1, Plan.MOST_GAMES).orElse(sprt.isPresent() ? USUAL_SPRT_GAMES : USUAL_GAMES);
        long seed = RunOptions.seed(game, folder);
        List<Entrant> entrants = entrants();
        Ruling<OpeningSuite> openings = openings(conditions, seed, games);
        if (openings.isRefused()) {
            return Ruling.refused(openings.refusal());
        }
        boolean gauntlet = call.has(GAUNTLET.name());
        return Ruling.accepted(UsageException.unlessAccepted(
                arena.validate(() -> new Plan(entrants, gauntlet, games, conditions, openings.value(), seed, sprt))));
    }

    /** The plan that a folder holds. Players that the call names are admitted, and no others. */
    Ruling<Plan> storedPlan(Path folder) throws UsageException {
        for (String option : FIXED_BY_THE_FOLDER) {
            if (call.has(option)) {
                throw new UsageException(tr("--{0} cannot go with --resume: the folder has the conditions.", option));
            }
        }
        List<Entrant> named = entrants();
        Ruling<Plan> plan = TournamentFolder.readPlan(folder);
        for (Entrant entrant : plan.isAccepted() ? named : List.<Entrant>of()) {
            if (plan.value().entrants().stream().noneMatch(stored -> stored.id().equals(entrant.id()))) {
                throw new UsageException(tr("{0} does not play in {1}.", entrant.name(), folder));
            }
        }
        return plan;
    }

    private List<Entrant> entrants() throws UsageException {
        Map<Integer, List<String>> assignments = byPlayer(PLAYER_OPTION, "1:threads=2");
        Map<Integer, List<String>> books = byPlayer(BOOK, "1:mine.lib");
        List<Entrant> entrants = new ArrayList<>();
        for (String typed : call.arguments()) {
            List<String> own = assignments.getOrDefault(entrants.size() + 1, List.of());
            PlayerChoice player = UsageException.unlessAccepted(PlayerChoice.of(typed, own, arena.catalog()));
            Optional<Path> book = Optional.empty();
            for (String file : books.getOrDefault(entrants.size() + 1, List.of())) {
                book = Optional.of(UsageException.unlessAccepted(PracticeFlags.file(file)));
            }
            List<String> marks = Stream.concat(
                            own.stream(), book.map(file -> RecordFile.of(file).name()).stream())
                    .toList();
            String name = marks.isEmpty() ? typed : typed + " (" + String.join(", ", marks) + ")";
            entrants.add(new Entrant(name, player.id(), player.options(), book));
        }
        return Entrant.withDistinctNames(entrants);
    }

    private Map<Integer, List<String>> byPlayer(CommandOption flag, String example) throws UsageException {
        Map<Integer, List<String>> assignments = new HashMap<>();
        for (String text : call.values(flag.name())) {
            String[] parts = text.split(":", 2);
            int number = parts.length == 2 && parts[0].matches("[0-9]{1,6}") ? Integer.parseInt(parts[0]) : 0;
            if (number < 1 || number > call.arguments().size()) {
                throw new UsageException(tr(
                        "--{0} starts with a player's number, from 1 to {1}, as in {2}, not \"{3}\".",
                        flag.name(), call.arguments().size(), example, text));
            }
            assignments.computeIfAbsent(number, first -> new ArrayList<>()).add(parts[1]);
        }
        return assignments;
    }

    private Ruling<OpeningSuite> openings(MatchConditions conditions, long seed, int games) throws UsageException {
        String choice = call.value(OPENINGS.name())
                .orElse(
                        conditions.protocol().isPresent() || call.has(BOOK.name())
                                ? OpeningChoice.NONE
                                : OpeningChoice.BALANCED);
        Referee referee = UsageException.unlessAccepted(arena.referee(conditions));
        return OpeningChoice.resolve(
                        choice, referee, games, warning -> call.err().println(Printable.line(warning)))
                .map(openings -> call.has(SHUFFLE.name()) ? openings.shuffled(seed) : openings);
    }
}
