package gomoku.ui.swt;

import static gomoku.api.text.Text.tr;

import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.support.cli.AnalysisThreads;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.ComponentServiceObjects;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku [FILE]}: plays in a window. No SWT class is loaded until somebody asks for the window. */
@Component
public final class WindowCommand implements Command {
    private final ComponentServiceObjects<Services> services;
    private Optional<String> obstacle = Optional.empty();

    /** The services are fetched late, so that other commands do not pay for the views and menus of every bundle. */
    @Activate
    public WindowCommand(@Reference ComponentServiceObjects<Services> services) {
        this.services = services;
    }

    @Override
    public String name() {
        return "window";
    }

    @Override
    public String summary() {
        return tr("Play in a window.");
    }

    @Override
    public String arguments() {
        return "[FILE]";
    }

    @Override
    public String details() {
        return tr("Opens the game in FILE, or else an empty board under the conditions of your last game. "
                + "Options hold for this run only.");
    }

    @Override
    public List<CommandOption> options() {
        return StartOptions.own();
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int defaultRank() {
        return 100;
    }

    @Override
    public Optional<String> unavailable() {
        // The first failure is kept: a second try would only say that a class could not be initialised.
        obstacle = obstacle.or(WindowCommand::openDisplay);
        return obstacle;
    }

    private static Optional<String> openDisplay() {
        boolean hasDesktop = System.getProperty("os.name", "").matches("Windows.*|Mac.*")
                || Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .map(System::getenv)
                        .anyMatch(name -> name != null && !name.isBlank());
        if (!hasDesktop) {
            return Optional.of(tr("There is no display for the window."));
        }
        try {
            return EventLoop.obstacle();
        } catch (LinkageError missing) {
            return Optional.of(tr(
                    "The window cannot load its toolkit, which on Linux needs GTK 3 (libgtk-3-0): {0}",
                    missing.toString().lines().findFirst().orElse("")));
        }
    }

    @Override
    public int run(Invocation call) throws UsageException {
        Services found = services.getService();
        call.number("threads", 1, Integer.MAX_VALUE)
                .ifPresent(threads ->
                        found.options.override(AnalysisThreads.OPTION, Math.min(threads, AnalysisThreads.MOST)));
        EventLoop.run(found, StartOptions.of(call, found.catalog));
        return SUCCESS;
    }
}
