package gomoku.arena.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.arena.fairness.Balance;
import gomoku.arena.fairness.GameVariant;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Arena;
import gomoku.arena.play.Tournament;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku fairness}: how much it is worth to start. */
@Component
public final class FairnessCommand implements Command {
    private final Arena arena;

    @Activate
    public FairnessCommand(@Reference Arena arena) {
        this.arena = arena;
    }

    @Override
    public String name() {
        return "fairness";
    }

    @Override
    public String summary() {
        return tr("Measure the first seat's advantage by self-play.");
    }

    @Override
    public String details() {
        return tr("""
                One AI plays both seats from the empty board, at 50ms a move unless --move-time or --clock says \
                otherwise. --rule, --size and --opening take lists here, and every combination that exists is played.

                Examples:
                  gomoku fairness --rule freestyle,standard,renju
                  gomoku fairness --size 15,19 --opening none,swap2 --games 200 --parallel 4""");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                FairnessArguments.AI,
                FairnessArguments.GAMES,
                RunOptions.PARALLEL,
                RunOptions.MAX_MOVES,
                RunOptions.GRACE,
                RunOptions.OUT);
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        int parallel = RunOptions.parallel(call);
        Optional<Path> named = RunOptions.path(call, RunOptions.OUT.name());
        List<Plan> plans = new FairnessArguments(call, arena).plans(named);
        Path folder = named.isPresent() ? named.get() : arena.newFolder();
        List<Balance> balances = new ArrayList<>();
        try (TerminalRun terminal = new TerminalRun(call, parallel)) {
            boolean complete = true;
            for (int next = 0; complete && next < plans.size(); next++) {
                if (plans.size() > 1) {
                    terminal.say(tr("Variant {0} of {1}", next + 1, plans.size()));
                }
                complete = measure(plans.get(next), folder, terminal, call, balances);
            }
            if (!call.has("json") && !balances.isEmpty()) {
                FairnessReport.print(balances, call.out());
            }
            if (!complete && !balances.isEmpty() && named.isEmpty()) {
                terminal.say(tr("To go on, repeat the call and add: --out {0}", folder));
            }
            return complete ? SUCCESS : INPUT_FAILED;
        }
    }

    /** Plays one variant and adds its balance to the others. Says whether all of its games were played. */
    private boolean measure(Plan plan, Path folder, TerminalRun terminal, Invocation call, List<Balance> balances)
            throws IOException, InterruptedException {
        GameVariant variant = GameVariant.of(plan.conditions());
        Ruling<Tournament> opened = arena.open(folder.resolve(variant.folderName()), plan);
        if (opened.isRefused()) {
            TerminalRun.reportFailure(call, variant.folderName(), opened.refusal());
            return false;
        }
        try (Tournament tournament = opened.value()) {
            boolean complete = terminal.play(tournament, game -> {}, standings -> "");
            Balance balance = Balance.of(variant, tournament.finishedGames(), tournament::game);
            balances.add(balance);
            if (call.has("json")) {
                call.printJson(FairnessReport.json(balance, tournament));
            }
            return complete;
        }
    }
}
