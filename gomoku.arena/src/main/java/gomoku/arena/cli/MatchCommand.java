package gomoku.arena.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Arena;
import gomoku.arena.play.Tournament;
import gomoku.arena.store.GameJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku match}: a match, round robin or gauntlet. */
@Component
public final class MatchCommand implements Command {
    private final Arena arena;

    @Activate
    public MatchCommand(@Reference Arena arena) {
        this.arena = arena;
    }

    @Override
    public String name() {
        return "match";
    }

    @Override
    public String summary() {
        return tr("Play a match or a tournament between computer players.");
    }

    @Override
    public String arguments() {
        return "PLAYER PLAYER...";
    }

    @Override
    public String details() {
        return tr("""
                A player is an AI's id or exec:PATH. Each opening is played with both colours, at 250ms a move \
                unless --move-time or --clock says otherwise.

                Examples:
                  gomoku match minimax patterns --games 20
                  gomoku match exec:./new exec:./old --sprt 0,20 --parallel 4 --out test""");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                MatchArguments.GAMES,
                MatchArguments.GAUNTLET,
                MatchArguments.PLAYER_OPTION,
                MatchArguments.BOOK,
                MatchArguments.OPENINGS,
                MatchArguments.SHUFFLE,
                MatchArguments.SPRT,
                RunOptions.PARALLEL,
                RunOptions.MAX_MOVES,
                RunOptions.GRACE,
                RunOptions.OUT,
                MatchArguments.RESUME);
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        int parallel = RunOptions.parallel(call);
        Optional<Path> resumed = RunOptions.path(call, MatchArguments.RESUME.name());
        Optional<Path> folder = resumed.isPresent() ? resumed : RunOptions.path(call, RunOptions.OUT.name());
        MatchArguments words = new MatchArguments(call, arena);
        Ruling<Plan> plan = resumed.isPresent() ? words.storedPlan(resumed.get()) : words.newPlan(folder);
        if (plan.isRefused()) {
            return fail(call, plan.refusal());
        }
        Ruling<Tournament> opened = arena.open(folder.isPresent() ? folder.get() : arena.newFolder(), plan.value());
        if (opened.isRefused()) {
            return fail(call, opened.refusal());
        }
        try (Tournament tournament = opened.value();
                TerminalRun terminal = new TerminalRun(call, parallel)) {
            return play(tournament, terminal, call);
        }
    }

    private int play(Tournament tournament, TerminalRun terminal, Invocation call) throws InterruptedException {
        Plan plan = tournament.plan();
        List<String> missingPlayers = arena.missingPlayers(plan);
        if (!missingPlayers.isEmpty() && !tournament.standings().isComplete()) {
            return fail(
                    call,
                    tr(
                            "This tournament needs {0}. A folder cannot start a program by itself: "
                                    + "name the player on the command line as well, or install it.",
                            String.join(tr(" and "), missingPlayers)));
        }
        boolean json = call.has("json");
        boolean complete = terminal.play(
                tournament,
                game -> {
                    if (json) {
                        call.printJson(GameJson.fields(game, plan));
                    }
                },
                MatchReport::interim);
        if (json) {
            call.printJson(MatchReport.json(tournament.standings(), tournament.path()));
        } else {
            MatchReport.print(tournament.standings(), call.out());
        }
        if (!complete) {
            // The players are named again, since a folder cannot start a program by itself.
            terminal.say(Stream.concat(Stream.of(tournament.path().toString()), call.arguments().stream())
                    .collect(Collectors.joining("\" \"", tr("To go on:") + " gomoku match --resume \"", "\"")));
        }
        return complete ? SUCCESS : INPUT_FAILED;
    }

    private static int fail(Invocation call, String cause) {
        TerminalRun.reportFailure(call, String.join(" ", call.arguments()), cause);
        return INPUT_FAILED;
    }
}
