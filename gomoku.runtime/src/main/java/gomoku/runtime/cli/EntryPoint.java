package gomoku.runtime.cli;

import gomoku.api.app.Languages;
import gomoku.api.app.Notices;
import gomoku.api.cli.Command;
import gomoku.api.options.OptionPages;
import gomoku.api.options.Options;
import gomoku.api.rules.BoardService;
import gomoku.runtime.cache.ClassArchiver;
import gomoku.runtime.plugins.PluginManager;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The service to which the main thread hands the command line. It returns the exit status. */
@Component(service = ToIntFunction.class, reference = @Reference(name = "languageIsSet", service = Languages.class))
public final class EntryPoint implements ToIntFunction<List<String>>, Dispatcher.Companions {
    private final BundleContext context;
    private final PluginManager plugins;
    private final BoardService boards;
    private final Notices notices;
    private final OptionOverrides overrides;
    private final ClassArchiver archiver;
    private final StandardStreams streams = StandardStreams.ofProcess();

    @Activate
    public EntryPoint(
            BundleContext context,
            @Reference PluginManager plugins,
            @Reference BoardService boards,
            @Reference Notices notices,
            @Reference Options options,
            @Reference OptionPages pages) {
        overrides = new OptionOverrides(options, pages);
        this.context = context;
        this.plugins = plugins;
        this.boards = boards;
        this.notices = notices;
        archiver = new ClassArchiver(
                Installation.of(context).folder(),
                context.getDataFile("training").toPath());
    }

    @Deactivate
    void deactivate() throws InterruptedException {
        archiver.stop();
    }

    @Override
    public int applyAsInt(List<String> arguments) {
        if (arguments.isEmpty()) {
            // Finding out whether the window can open starts its toolkit, which may as well overlap with the plug-ins.
            commands().stream()
                    .max(Comparator.comparingInt(Command::defaultRank))
                    .ifPresent(Command::unavailable);
        }
        try {
            plugins.awaitLoaded();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Command.INPUT_FAILED;
        }
        int status =
                new Dispatcher(commands(), streams, boards, Installation.of(context), overrides, this).run(arguments);
        // A command with no use for notices still owes the user the problems among them.
        notices.subscribe(notice -> {
                    if (!streams.err().hasSaid(notice.text())) {
                        streams.printError(notice.text());
                    }
                })
                .close();
        return status;
    }

    @Override
    public void runShell() throws IOException {
        new GogoShell(context, streams).run();
    }

    @Override
    public void onInteractiveStart() {
        archiver.start();
    }

    /** The commands there are now, the program's own first. They are held until the process ends. */
    private List<Command> commands() {
        try {
            return context.getServiceReferences(Command.class, null).stream()
                    .sorted(Comparator.reverseOrder())
                    .map(context::getService)
                    .filter(Objects::nonNull)
                    .toList();
        } catch (InvalidSyntaxException noFilterWasGiven) {
            throw new IllegalStateException(noFilterWasGiven);
        }
    }
}
