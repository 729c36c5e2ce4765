package gomoku.ui.swt;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.app.Catalog;
import gomoku.api.coach.Coach;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.MessageStack;
import gomoku.support.ui.ProgressTasks;
import gomoku.ui.swt.kit.files.FileServices;
import gomoku.ui.swt.kit.files.Opener;
import gomoku.ui.swt.kit.files.SaveMenu;
import gomoku.ui.swt.play.Advisers;
import gomoku.ui.swt.play.BookChooser;
import gomoku.ui.swt.play.Coaching;
import gomoku.ui.swt.play.Connections;
import gomoku.ui.swt.play.GameBoard;
import gomoku.ui.swt.play.GameDocument;
import gomoku.ui.swt.play.GameGuide;
import gomoku.ui.swt.play.GameSession;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.play.PlayPerspective;
import gomoku.ui.swt.play.ProgressModel;
import gomoku.ui.swt.play.RecentGames;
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
import gomoku.ui.swt.plugins.PluginsView;
import gomoku.ui.swt.preferences.WindowOptions;
import gomoku.ui.swt.workbench.SwtWorkbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Shell;

/** The Play perspective's board, views and menus, and the models that only they use. */
final class PlayAssembly {
    private static final String LEARN_PERSPECTIVE = "learn";
    private static final String REVIEW_VIEW = "review";

    private final Services services;
    private final SwtWorkbench workbench;
    private final GameSession session;
    private final GameStarter starter;
    private final MessageStack messages;
    private final FileServices files;
    private final BackgroundTasks tasks;
    private final RecentGames recentGames;
    private final Connections connections;
    private final GameDocument document;
    private final Opener opener;
    private final List<Subscription> subscriptions = new ArrayList<>();

    PlayAssembly(
            Services services,
            SwtWorkbench workbench,
            GameSession session,
            GameStarter starter,
            MessageStack messages,
            FileServices files) {
        this.services = services;
        this.workbench = workbench;
        this.session = session;
        this.starter = starter;
        this.messages = messages;
        this.files = files;
        tasks = files.tasks();
        recentGames =
                new RecentGames(services.autosaves, services.settings, session, messages, tasks, workbench::refresh);
        connections = new Connections(
                workbench, session, recentGames, () -> Optional.ofNullable(services.network), services.settings, tasks);
        document = new GameDocument(session, starter, services.autosaves, workbench::openAsStudy, workbench::refresh);
        opener = new Opener(files, document);
    }

    boolean hasUnfinishedGame() {
        return recentGames.hasUnfinished();
    }

    /** Opens the file that was named, or else offers what the last run left. */
    void offerFirstGame(StartOptions options) {
        options.file().ifPresentOrElse(file -> opener.open(file, options.reading()), recentGames::offerUnfinished);
        connections.offerInterrupted();
    }

    /** Registers them, and returns what is to be undone when the window closes. */
    List<Subscription> contribute(Shell shell) {
        Catalog catalog = services.catalog;
        BoardService boards = services.boards;
        Advisers advisers = advisers();
        UnsavedGames unsaved = new UnsavedGames(services.autosaves, files);
        subscriptions.add(workbench.subscribe(unsaved::follow));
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

        services.register(OverlayProvider.class, List.of(advisers));
        services.register(ToolbarProvider.class, List.of(coachMenu));
        services.register(
                Perspective.class,
                List.of(new PlayPerspective(
                        new GameBoard(workbench, session, guide, document, advisers.coaching(), catalog, boards),
                        opener,
                        unsaved)));
        services.register(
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
        services.register(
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
        return subscriptions;
    }

    private Advisers advisers() {
        Supplier<Optional<Coach>> coach = () -> Optional.ofNullable(services.coach);
        ProgressModel progress = new ProgressModel(() -> Optional.ofNullable(services.progress), tasks);
        subscriptions.add(progress.subscribe(workbench::refresh));
        subscriptions.add(session.subscribe(() -> progress.follow(session.ownSnapshot())));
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
}
