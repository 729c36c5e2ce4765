package gomoku.ui.swt;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.app.Catalog;
import gomoku.api.app.Plugins;
import gomoku.api.coach.Coach;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Reply;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.UiThread;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import gomoku.support.guard.Guard;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.Coalescer;
import gomoku.support.ui.MessageStack;
import gomoku.support.ui.ProgressTasks;
import gomoku.ui.swt.help.HelpMenu;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.kit.files.FileServices;
import gomoku.ui.swt.kit.files.Opener;
import gomoku.ui.swt.kit.files.SaveMenu;
import gomoku.ui.swt.picture.PictureMenu;
import gomoku.ui.swt.play.Advisers;
import gomoku.ui.swt.play.BookChooser;
import gomoku.ui.swt.play.Coaching;
import gomoku.ui.swt.play.Connections;
import gomoku.ui.swt.play.GameBoard;
import gomoku.ui.swt.play.GameDocument;
import gomoku.ui.swt.play.GameGuide;
import gomoku.ui.swt.play.GameSession;
import gomoku.ui.swt.play.GameSounds;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.play.NewOpponents;
import gomoku.ui.swt.play.PlayPerspective;
import gomoku.ui.swt.play.ProgressModel;
import gomoku.ui.swt.play.RecentGames;
import gomoku.ui.swt.play.StoredConditions;
import gomoku.ui.swt.play.TurningPoint;
import gomoku.ui.swt.play.UnsavedGames;
import gomoku.ui.swt.play.dialogs.HostDialog;
import gomoku.ui.swt.play.dialogs.JoinDialog;
import gomoku.ui.swt.play.dialogs.NewGameDialog;
import gomoku.ui.swt.play.dialogs.RecentGamesDialog;
import gomoku.ui.swt.play.menus.AllowancesMenu;
import gomoku.ui.swt.play.menus.BookMenu;
import gomoku.ui.swt.play.menus.CoachMenu;
import gomoku.ui.swt.play.menus.GameMenu;
import gomoku.ui.swt.play.menus.NetworkMenu;
import gomoku.ui.swt.play.menus.OpenMenu;
import gomoku.ui.swt.play.menus.OpeningMenu;
import gomoku.ui.swt.play.menus.OpponentMenu;
import gomoku.ui.swt.play.menus.PlayerOptionsMenu;
import gomoku.ui.swt.play.menus.PractiseMenu;
import gomoku.ui.swt.play.menus.RepliesMenu;
import gomoku.ui.swt.play.menus.RulesMenu;
import gomoku.ui.swt.play.menus.SizeMenu;
import gomoku.ui.swt.play.menus.SoundMenu;
import gomoku.ui.swt.play.progress.ProgressView;
import gomoku.ui.swt.play.views.ActionsView;
import gomoku.ui.swt.play.views.ChatView;
import gomoku.ui.swt.play.views.ConditionsView;
import gomoku.ui.swt.play.views.GuidanceView;
import gomoku.ui.swt.play.views.MovesView;
import gomoku.ui.swt.play.views.PlayersView;
import gomoku.ui.swt.play.views.RulesView;
import gomoku.ui.swt.play.views.ThinkingView;
import gomoku.ui.swt.plugins.PluginInstaller;
import gomoku.ui.swt.plugins.PluginsView;
import gomoku.ui.swt.preferences.AppearanceMenu;
import gomoku.ui.swt.preferences.ShowMenu;
import gomoku.ui.swt.preferences.WindowOptions;
import gomoku.ui.swt.workbench.SwtWorkbench;
import gomoku.ui.swt.workbench.WindowServices;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Puts the window together, and registers its own views and menus as the services that a plug-in's would be. */
final class Application implements AutoCloseable {
    private static final String LEARN_PERSPECTIVE = "learn";
    private static final String REVIEW_VIEW = "review";

    private final Services services;
    private final MessageStack messages;
    private final BackgroundTasks tasks;
    private final GameSession session;
    private final GameStarter starter;
    private final SwtWorkbench workbench;
    private final RecentGames recentGames;
    private final Connections connections;
    private final GameDocument document;
    private final FileServices files;
    private final Opener opener;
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
        recentGames =
                new RecentGames(services.autosaves, services.settings, session, messages, tasks, workbench::refresh);
        connections = new Connections(
                workbench, session, recentGames, () -> Optional.ofNullable(services.network), services.settings, tasks);
        document = new GameDocument(session, starter, services.autosaves, workbench::openAsStudy, workbench::refresh);
        files = new FileServices(workbench, () -> Optional.ofNullable(services.records), services.settings, tasks);
        opener = new Opener(files, document);
        display.setRuntimeExceptionHandler(failure -> messages.fail(tr("Something went wrong"), failure));
        display.setErrorHandler(failure -> messages.fail(tr("Something went wrong"), failure));
    }

    /** Starts the first game and opens the window, which it returns. */
    Shell start(StartOptions options) {
        Shell shell = workbench.shell(Shell.class);
        follow(shell);
        starter.begin(options.conditions(), () -> options.file().isEmpty() && recentGames.hasUnfinished());
        contributePlay(shell);
        contributeMenus();
        publishWorkbench();
        workbench.show();
        options.file().ifPresentOrElse(file -> opener.open(file, options.reading()), recentGames::offerUnfinished);
        connections.offerInterrupted();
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

    private Advisers advisers() {
        Supplier<Optional<Coach>> coach = () -> Optional.ofNullable(services.coach);
        ProgressModel progress = new ProgressModel(() -> Optional.ofNullable(services.progress), tasks);
        subscriptions.push(progress.subscribe(workbench::refresh));
        subscriptions.push(session.subscribe(() -> progress.follow(session.ownSnapshot())));
        return new Advisers(
                new Coaching(session, coach, workbench::refresh),
                new TurningPoint(
                        session,
                        starter,
                        () -> Optional.ofNullable(services.reviewer),
                        coach,
                        new ProgressTasks(workbench.uiThread(), messages, tasks, workbench::refresh),
                        messages,
                        this::openReview,
                        workbench::refresh),
                progress);
    }

    private void openReview(GameRecord reviewed, int actionCount) {
        boolean isOpened = workbench.openAsStudy(reviewed, Optional.empty(), () -> {
            workbench.selection().goTo(actionCount);
            workbench.showView(REVIEW_VIEW);
            workbench.focusBoard();
        });
        if (!isOpened) {
            messages.refuse(tr("The whole review needs the study's views, which are not installed."));
        }
    }

    private void contributePlay(Shell shell) {
        Catalog catalog = services.catalog;
        BoardService boards = services.boards;
        Advisers advisers = advisers();
        UnsavedGames unsaved = new UnsavedGames(services.autosaves, files);
        subscriptions.push(workbench.subscribe(unsaved::follow));
        NewGameDialog.NetworkDialogs network = new NewGameDialog.NetworkDialogs(
                () -> HostDialog.show(shell, connections, services.settings, catalog, boards, starter.next()),
                () -> JoinDialog.show(shell, connections, services.settings));
        BookChooser books = new BookChooser(files, () -> Optional.ofNullable(services.books));
        Runnable newGame = () -> session.leaving(() -> new NewGameDialog(
                        shell,
                        starter,
                        catalog,
                        boards,
                        advisers.progress(),
                        books,
                        Optional.of(network).filter(dialogs -> connections.isAvailable()))
                .open(workbench));
        GameGuide guide = new GameGuide(
                session,
                starter,
                recentGames,
                catalog,
                boards,
                advisers,
                new GameGuide.Links(
                        () -> workbench.showView(PluginsView.ID),
                        newGame,
                        () -> workbench.wayTo(LEARN_PERSPECTIVE),
                        connections::copy));
        CoachMenu coachMenu = new CoachMenu(() -> Optional.ofNullable(services.coach), advisers.progress());

        register(OverlayProvider.class, List.of(advisers));
        register(ToolbarProvider.class, List.of(coachMenu));
        register(
                Perspective.class,
                List.of(new PlayPerspective(
                        new GameBoard(workbench, session, guide, document, advisers.coaching(), catalog, boards),
                        opener,
                        unsaved)));
        register(
                ViewProvider.class,
                List.of(
                        new ConditionsView(catalog, newGame),
                        new PlayersView(),
                        new GuidanceView(guide::guidance),
                        new MovesView(),
                        new RulesView(catalog),
                        new ChatView(),
                        new ThinkingView(() -> services.options.get(WindowOptions.THINKING)),
                        new ActionsView(() -> Optional.ofNullable(services.hints)),
                        new ProgressView(advisers.progress(), starter, catalog)));
        register(
                MenuProvider.class,
                List.of(
                        new OpenMenu(
                                newGame,
                                starter,
                                opener,
                                recentGames,
                                games -> new RecentGamesDialog(shell, games, recentGames, catalog, boards, tasks)
                                        .open()),
                        new SaveMenu(files, document, opener, Perspective.PLAY),
                        new GameMenu(),
                        new NetworkMenu(
                                connections,
                                () -> session.leaving(network.host()),
                                () -> session.leaving(network.join())),
                        coachMenu,
                        new RepliesMenu(guide),
                        new RulesMenu(starter, catalog, tasks),
                        new SizeMenu(starter, boards),
                        new OpeningMenu(starter, catalog, boards),
                        new PractiseMenu(starter),
                        new OpponentMenu(starter, catalog),
                        new AllowancesMenu(starter),
                        new BookMenu(starter, books),
                        new PlayerOptionsMenu(starter, catalog),
                        new SoundMenu(() -> Optional.ofNullable(services.sound))));
    }

    /** The menus that every perspective has. */
    private void contributeMenus() {
        register(MenuProvider.class, workbench.viewMenus());
        String version = services.context.getProperty("gomoku.version");
        register(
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

    /** They last as long as the bundle, which stops when the window has closed. */
    private <S> void register(Class<S> type, List<S> contributions) {
        contributions.forEach(service -> services.context.registerService(type, service, null));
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
