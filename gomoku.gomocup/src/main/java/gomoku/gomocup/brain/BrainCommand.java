package gomoku.gomocup.brain;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.AiRunner;
import gomoku.api.app.Catalog;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku brain}: plays as a Gomocup engine. */
@Component(service = Command.class)
public final class BrainCommand implements Command {
    private final String version;
    private final Catalog catalog;
    private final BoardService boards;
    private final AiRunner runner;

    @Activate
    public BrainCommand(
            BundleContext context,
            @Reference Catalog catalog,
            @Reference BoardService boards,
            @Reference AiRunner runner) {
        this(context.getProperty("gomoku.version"), catalog, boards, runner);
    }

    BrainCommand(String version, Catalog catalog, BoardService boards, AiRunner runner) {
        this.version = version;
        this.catalog = catalog;
        this.boards = boards;
        this.runner = runner;
    }

    @Override
    public String name() {
        return "brain";
    }

    @Override
    public String summary() {
        return tr("Be a Gomocup engine on standard input and output.");
    }

    @Override
    public String details() {
        return tr("--rule, --move-time and --threads hold until the manager says otherwise with INFO.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("ai", "ID", tr("The AI that plays (default: the strongest).")),
                CommandOption.flag(
                        "force-utf8", tr("Changes nothing, since the output is always UTF-8. Yixin-Board passes it.")));
    }

    @Override
    public int run(Invocation call) throws UsageException, InterruptedException {
        GameSettings settings = call.settings();
        String aiId = chooseAi(call, settings);
        TimeAllocator allocator = new TimeAllocator(settings.thinkingTime());
        InfoSettings info = new InfoSettings(settings.aiOptions(), allocator);
        RuleResolver rules = new RuleResolver(catalog, boards, info, settings.ruleId());
        String about = "name=\"Gomoku\", version=\"" + version + "\", author=\"The Gomoku project\", ai=\""
                + aiId.replace('"', '\'') + "\"";
        try (Manager manager = new Manager(call.in(), call.out())) {
            Caveats caveats = new Caveats(catalog, aiId, manager);
            try (AiSearcher ai = new AiSearcher(runner, aiId, info, manager, caveats)) {
                new Brain(manager, info, allocator, rules, ai, caveats, about).serve();
            }
        }
        return SUCCESS;
    }

    private String chooseAi(Invocation call, GameSettings settings) throws UsageException {
        Optional<String> named = call.value("ai");
        if (named.isEmpty()) {
            return catalog.strongestOpponent(settings.ruleId(), settings.size())
                    .map(Catalog.Entry::id)
                    .orElseThrow(() -> new UsageException(tr("Name the AI that is to play with --ai.")));
        }
        String id = UsageException.unlessAccepted(catalog.admit(named.get()));
        if (id.equals("human")) {
            throw new UsageException(tr("--ai takes a computer player, not a human."));
        }
        return id;
    }
}
