package gomoku.arena.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.clock.Durations;
import gomoku.api.game.GameSettings;
import gomoku.api.text.Text;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Tournament;
import gomoku.arena.store.TournamentFolder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** The options that both commands have, beyond the common ones. */
final class RunOptions {
    static final CommandOption PARALLEL =
            new CommandOption("parallel", "N", Text.of("How many games are played at once (default: 1)."));
    static final CommandOption MAX_MOVES = new CommandOption(
            "max-moves", "N", Text.of("Draw a game that reaches this many moves (default: no limit)."));
    static final CommandOption GRACE = new CommandOption(
            "grace", "TIME", Text.of("How far a player may overstep the move time before it forfeits (default: 1s)."));
    static final CommandOption OUT = new CommandOption(
            "out",
            "FOLDER",
            Text.of("Where the games are saved. The same call with the same folder goes on where it stopped."));

    private RunOptions() {}

    static int parallel(Invocation call) throws UsageException {
        return call.number(PARALLEL.name(), 1, Tournament.MOST_PARALLEL).orElse(1);
    }

    static MatchConditions conditions(Invocation call, GameSettings game) throws UsageException {
        return MatchConditions.of(
                game,
                parsed(call, GRACE.name(), Durations::parse).orElse(MatchConditions.USUAL_GRACE),
                call.number(MAX_MOVES.name(), 1, 10_000));
    }

    /** The seed that was given, else that of the run which the folder holds, else a new one. */
    static long seed(GameSettings game, Optional<Path> folder) {
        return game.aiOptions()
                .seed()
                .orElseGet(() -> folder.map(TournamentFolder::readPlan)
                        .filter(Ruling::isAccepted)
                        .map(stored -> stored.value().seed())
                        .orElseGet(Plan::freshSeed));
    }

    static Optional<Path> path(Invocation call, String option) throws UsageException {
        try {
            return call.value(option).map(Path::of);
        } catch (InvalidPathException e) {
            throw new UsageException(tr("--{0} takes a path: {1}.", option, e.getReason()));
        }
    }

    static <T> Optional<T> parsed(Invocation call, String option, Function<String, Ruling<T>> parser)
            throws UsageException {
        Optional<Ruling<T>> value = call.value(option).map(parser);
        if (value.isPresent() && value.get().isRefused()) {
            throw new UsageException("--" + option + ": " + value.get().refusal());
        }
        return value.map(Ruling::value);
    }
}
