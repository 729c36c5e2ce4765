package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Point;
import gomoku.api.format.RecordFile;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Theme;
import gomoku.api.ui.UiThread;
import gomoku.api.ui.Workbench;
import gomoku.support.Listeners;
import gomoku.support.guard.GuardedListener;
import gomoku.support.ui.Coalescer;
import gomoku.ui.swt.board.BoardSelection;
import gomoku.ui.swt.kit.PaletteTheme;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.GameSession;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.plugins.PluginInstaller;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;

/** The workbench that every bundle sees. It hears of each change, and passes it on to the board and the subscribers. */
public final class SwtWorkbench implements Workbench {
    private final WindowServices services;
    private final GameSession session;
    private final GameStarter starter;
    private final PluginInstaller installer;
    private final Shell shell;
    private final BoardSelection selection = new BoardSelection();
    private final Listeners<Runnable> listeners = new Listeners<>();
    private final Perspectives perspectives;
    private final Coalescer refresher;
    private final MainWindow window;
    private boolean refreshing;

    public SwtWorkbench(
            Display display,
            WindowServices services,
            GameSession session,
            GameStarter starter,
            PluginInstaller installer) {
        this.services = services;
        this.session = session;
        this.starter = starter;
        this.installer = installer;
        shell = new Shell(display);
        ContributionCalls calls = new ContributionCalls(services.contributions(), services.messages());
        perspectives = new Perspectives(services.contributions(), calls, selection);
        refresher = new Coalescer(services.ui(), this::refresh);
        window = new MainWindow(shell, this, selection, perspectives, services);
    }

    /** Fills the window with the contributions that there are, and puts it on the screen. */
    public void show() {
        Coalescer contributions = new Coalescer(services.ui(), this::followContributions);
        Widgets.closeWith(shell, services.contributions().subscribe(contributions::request));
        Widgets.closeWith(shell, session.subscribe(this::refresh));
        Widgets.closeWith(shell, services.options().subscribe(this::refresh));
        shell.addListener(SWT.Close, this::close);
        // The system asks the display before a logout or a shutdown, and for Quit in the application menu of macOS.
        shell.getDisplay().addListener(SWT.Close, this::answerSystem);
        followContributions();
        window.open();
    }

    /** The commands that switch perspectives and arrange views. */
    public List<MenuProvider> viewMenus() {
        return window.viewMenus();
    }

    /** The keys of the board and the menus as they are now, each with what it does. */
    public List<Map.Entry<String, String>> keys() {
        return Stream.concat(
                        selection.model().keys().stream(),
                        window.shortcuts().stream().map(entry -> Map.entry(entry.shortcut(), entry.label())))
                .toList();
    }

    private void followContributions() {
        if (shell.isDisposed()) {
            return;
        }
        if (perspectives.find(perspective()).isEmpty()) {
            perspectives.show(Perspective.PLAY);
        }
        // First, so that a view opens on the board of its own perspective.
        perspectives.updateSelection();
        window.follow();
        refresh();
    }

    @Override
    public void refresh() {
        if (Display.getCurrent() == null || refreshing) {
            refresher.request();
        } else if (!shell.isDisposed()) {
            refreshing = true;
            try {
                perspectives.updateSelection();
                listeners.tell(Runnable::run);
                perspectives.updateOverlays();
                window.refresh();
            } finally {
                refreshing = false;
            }
        }
    }

    private void close(Event event) {
        event.doit = false;
        perspectives.leave(() -> services.ui().execute(shell::dispose));
    }

    /** Objects only if a perspective has something to ask. Else the system ends the program when it is ready to. */
    private void answerSystem(Event event) {
        AtomicBoolean hasAnswered = new AtomicBoolean();
        event.doit = false;
        perspectives.leave(() -> {
            if (hasAnswered.get()) {
                services.ui().execute(shell::dispose);
            } else {
                event.doit = true;
            }
        });
        hasAnswered.set(true);
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        return listeners.add(GuardedListener.of(listener, reason -> warn(reason.toString())));
    }

    @Override
    public BoardSelection selection() {
        return selection;
    }

    @Override
    public String perspective() {
        return perspectives.shown();
    }

    @Override
    public void showPerspective(String id) {
        if (perspectives.show(id)) {
            services.messages().clearPassing();
            followContributions();
            focusBoard();
        }
    }

    @Override
    public Optional<Game> game() {
        return session.game();
    }

    @Override
    public Optional<Snapshot> snapshot() {
        return session.snapshot();
    }

    @Override
    public Optional<Snapshot> ownSnapshot() {
        return session.ownSnapshot();
    }

    @Override
    public void send(Function<Game, CompletableFuture<Ruling<Snapshot>>> request) {
        session.send(request);
    }

    @Override
    public void open(GameRecord record) {
        open(record, UnaryOperator.identity());
    }

    @Override
    public void open(GameRecord record, UnaryOperator<GameSettings.Builder> conditions) {
        starter.open(record, conditions, () -> {
            showPerspective(Perspective.PLAY);
            shell.setActive();
        });
    }

    /** What choosing that perspective in the switcher does, if it is there. */
    public Optional<Runnable> wayTo(String id) {
        return perspectives.find(id).map(found -> () -> perspectives.enter(id, () -> showPerspective(id)));
    }

    /** Tells whether there is a study perspective, and it takes the record. */
    public boolean openAsStudy(GameRecord record, Optional<RecordFile> file, Runnable sequel) {
        return perspectives.open(Perspective.STUDY, record, file, sequel);
    }

    @Override
    public void openFiles(List<Path> files) {
        files.stream().filter(PluginInstaller::isJar).forEach(installer::install);
        List<Path> games =
                files.stream().filter(file -> !PluginInstaller.isJar(file)).toList();
        if (games.size() > 1 && perspectives.openAll(games)) {
            return;
        }
        if (!games.isEmpty()) {
            perspectives.open(games.get(0), () -> showPerspective(Perspective.PLAY));
        }
        if (games.size() > 1) {
            messages()
                    .warn(tr(
                            "The board holds one game at a time, so only {0} is opened.",
                            games.get(0).getFileName()));
        }
    }

    @Override
    public Subscription watch(Game other, String title) {
        showPerspective(Perspective.PLAY);
        return session.watch(other, title);
    }

    @Override
    public void showView(String id) {
        window.views().show(id);
    }

    @Override
    public void closeView(String id) {
        window.views().close(id);
    }

    @Override
    public void focusBoard() {
        window.board().control().setFocus();
    }

    @Override
    public void pointAt(Point point) {
        focusBoard();
        window.board().point(Optional.of(point), true);
    }

    @Override
    public <T> T shell(Class<T> type) {
        return type.cast(shell);
    }

    @Override
    public Theme theme() {
        return new PaletteTheme();
    }

    @Override
    public UiThread uiThread() {
        return services.ui();
    }

    @Override
    public Messages messages() {
        return services.messages();
    }

    @Override
    public void inform(String text) {
        services.ui().execute(() -> messages().inform(text));
    }

    @Override
    public void warn(String text) {
        services.ui().execute(() -> messages().warn(text));
    }
}
