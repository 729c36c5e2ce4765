package gomoku.ui.swt;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.app.Plugins;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Reply;
import gomoku.api.ui.UiThread;
import gomoku.api.ui.Workbench;
import gomoku.support.guard.Guard;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.Coalescer;
import gomoku.support.ui.MessageStack;
import gomoku.ui.swt.help.HelpMenu;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.kit.files.FileServices;
import gomoku.ui.swt.picture.PictureMenu;
import gomoku.ui.swt.play.GameSession;
import gomoku.ui.swt.play.GameSounds;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.play.NewOpponents;
import gomoku.ui.swt.play.StoredConditions;
import gomoku.ui.swt.plugins.PluginInstaller;
import gomoku.ui.swt.preferences.AppearanceMenu;
import gomoku.ui.swt.preferences.ShowMenu;
import gomoku.ui.swt.workbench.SwtWorkbench;
import gomoku.ui.swt.workbench.WindowServices;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Puts the window together, and registers its own views and menus as the services that a plug-in's would be. */
final class Application implements AutoCloseable {
    private final Services services;
    private final MessageStack messages;
    private final BackgroundTasks tasks;
    private final GameSession session;
    private final GameStarter starter;
    private final SwtWorkbench workbench;
    private final FileServices files;
    private final PlayAssembly play;
    private final GameSounds sounds = new GameSounds();
    /** What is to be undone when the window closes, the latest first. */
    private final Deque<Subscription> subscriptions = new ArrayDeque<>();

    Application(Display display, UiThread ui, Services services) {
        this.services = services;
        messages = new MessageStack(ui);
        tasks = new BackgroundTasks(ui, messages);
        session = new GameSession(ui, messages);
        starter = new GameStarter(
                services.games,
                services.catalog,
                services.boards,
                session,
                new StoredConditions(services.settings),
                messages,
                tasks);
        workbench = new SwtWorkbench(
                display,
                new WindowServices(
                        ui,
                        messages,
                        tasks,
                        services.settings,
                        services.options,
                        services.languages,
                        services.contributions),
                session,
                starter,
                new PluginInstaller(() -> Optional.ofNullable(services.plugins), tasks));
        files = new FileServices(workbench, () -> Optional.ofNullable(services.records), services.settings, tasks);
        play = new PlayAssembly(services, workbench, session, starter, messages, files);
        display.setRuntimeExceptionHandler(failure -> messages.fail(tr("Something went wrong"), failure));
        display.setErrorHandler(failure -> messages.fail(tr("Something went wrong"), failure));
    }

    /** Starts the first game and opens the window, which it returns. */
    Shell start(StartOptions options) {
        Shell shell = workbench.shell(Shell.class);
        follow(shell);
        starter.begin(options.conditions(), () -> options.file().isEmpty() && play.hasUnfinishedGame());
        play.contribute(shell).forEach(subscriptions::push);
        contributeMenus();
        publishWorkbench();
        workbench.show();
        play.offerFirstGame(options);
        Optional.ofNullable(services.plugins).ifPresent(this::announceOpponents);
        return shell;
    }

    /** The components that have waited for it start on this thread, and one that hangs must not keep the window shut. */
    private void publishWorkbench() {
        Guard guard = new Guard(
                Text.of("A plug-in that starts with the window"),
                Guard.usualTimeout().multipliedBy(3));
        guard.callInPlace(Duration.ZERO, () -> {
            subscriptions.push(services.context.registerService(Workbench.class, workbench, null)::unregister);
            return true;
        });
        guard.whySetAside().ifPresent(services.notices::warn);
    }

    private void follow(Shell shell) {
        Coalescer installed = new Coalescer(workbench.uiThread(), () -> {
            starter.startIfIdle();
            workbench.refresh();
        });
        subscriptions.push(services.catalog.subscribe(installed::request));
        subscriptions.push(services.notices.followWithdrawals(
                text -> workbench.uiThread().execute(() -> messages.withdraw(text))));
        subscriptions.push(services.notices.subscribe(notice -> {
            if (notice.isProblem()) {
                workbench.warn(notice.text());
            } else {
                workbench.inform(notice.text());
            }
        }));
        subscriptions.push(
                workbench.subscribe(() -> sounds.follow(Optional.ofNullable(services.sound), session.game())));
        var unused = services.stopped.thenRunAsync(shell::dispose, workbench.uiThread());
        session.askBeforeForfeit(step -> Question.warn(
                shell,
                tr("Leave the network game?"),
                tr("Leaving a game in progress loses it."),
                new Reply(tr("Leave"), step)));
    }

    private void announceOpponents(Plugins plugins) {
        NewOpponents news = new NewOpponents(
                services.catalog, starter, messages, () -> workbench.showPerspective(Perspective.PLAY));
        subscriptions.push(plugins.subscribe(() -> {
            List<Plugins.Jar> jars = plugins.jars();
            workbench.uiThread().execute(() -> news.follow(jars));
        }));
    }

    /** The menus that every perspective has. */
    private void contributeMenus() {
        services.register(MenuProvider.class, workbench.viewMenus());
        String version = services.context.getProperty("gomoku.version");
        services.register(
                MenuProvider.class,
                List.of(
                        new PictureMenu(
                                files,
                                () -> Optional.ofNullable(services.pictures),
                                workbench.selection(),
                                services.options),
                        new ShowMenu(services.options),
                        new AppearanceMenu(services.options, services.languages),
                        new HelpMenu(version, services.settings.home(), services.catalog, workbench::keys)));
    }

    @Override
    public void close() {
        // A bundle that has stopped has lost its services already.
        if (!services.stopped.isDone()) {
            subscriptions.forEach(Subscription::close);
        }
        sounds.follow(Optional.empty(), Optional.empty());
        tasks.close();
        session.close();
    }
}
