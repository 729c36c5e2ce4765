package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.app.Catalog;
import gomoku.api.board.Point;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Theme;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.board.GameField;
import gomoku.ui.swt.board.StudyField;
import gomoku.ui.swt.dialogs.Question;
import gomoku.ui.swt.files.Saver;
import gomoku.ui.swt.look.AppIcon;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.PaletteTheme;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Coalescer;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Document;
import gomoku.ui.swt.model.Guidance;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.model.Reply;
import gomoku.ui.swt.study.Heading;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** The window: the menus, and either the game's page or the study's. */
public final class MainWindow implements StudyBench {
    private final Desk desk;
    private final Shell shell;
    private final Appearance appearance;
    private final StackLayout pages = new StackLayout();
    private final Study study;
    private final Page gamePage;
    private final MenuBar menus;

    /** Made when it is first asked for. */
    private @Nullable Page studyPage;

    private Mode mode = Mode.PLAY;

    public MainWindow(Display display, Desk desk) {
        this.desk = desk;
        shell = new Shell(display);
        shell.setLayout(pages);
        appearance = new Appearance(desk, shell, this::rebuild);
        Widgets.setGround(shell, Palette.table());
        AppIcon.putOn(shell);

        study = new Study(desk);
        study.askBeforeDiscarding(this::askToSaveStudy);
        gamePage = new Page(shell, "play", this, new GameField(this), this::howToWin);
        pages.topControl = gamePage.sheet();
        menus = new MenuBar(this, shell);
    }

    /** Fills the window with the views and menus that there are, and puts it on the screen. */
    public void show() {
        Coalescer contributions = new Coalescer(desk.ui(), this::followServices);
        Subscription services = desk.services().subscribe(contributions::request);
        Widgets.closeWith(shell, services);
        Widgets.closeWith(shell, study.subscribe(this::followMode));
        Widgets.closeWith(shell, study::close);
        shell.addListener(SWT.Close, this::close);
        // The system asks the display to close, as for Quit in the application menu of macOS.
        shell.getDisplay().addListener(SWT.Close, this::close);
        appearance.follow();
        FileDrop.acceptOn(shell, this);
        desk.session()
                .askBeforeForfeit(step -> Question.warn(
                        shell,
                        tr("Leave the network game?"),
                        tr("Leaving a game in progress loses it."),
                        new Reply(tr("Leave"), step)));
        followServices();
        showTitle();
        place();
        shell.open();
        focusBoard();
    }

    private void followServices() {
        if (shell.isDisposed()) {
            return;
        }
        if (desk.services().hasStopped()) {
            shell.dispose();
        } else {
            List<ViewProvider> views = desk.services().views();
            gamePage.views().follow(views.stream().filter(Mode.PLAY::shows).toList());
            if (mode != Mode.PLAY) {
                page().views().follow(views.stream().filter(mode::shows).toList());
            }
            menus.follow(desk.services().menus().stream().filter(mode::shows).toList());
        }
    }

    /** Shows the same game, study and views in another language or theme. */
    private void rebuild() {
        desk.messages().clearPassing();
        Widgets.setGround(shell, Palette.table());
        gamePage.rebuild();
        if (mode != Mode.PLAY) {
            page().rebuild();
        } else if (studyPage != null) {
            studyPage.sheet().dispose();
            studyPage = null;
        }
        menus.rebuild();
        showTitle();
        shell.layout(true, true);
        focusBoard();
    }

    private Page page() {
        if (mode == Mode.PLAY) {
            return gamePage;
        }
        if (studyPage == null) {
            studyPage = new Page(shell, "study", this, new StudyField(study, shell), () -> Heading.tip(study.mode()));
        }
        return studyPage;
    }

    private void followMode() {
        if (study.mode() != mode) {
            mode = study.mode();
            pages.topControl = page().sheet();
            followServices();
            shell.layout(true, true);
            focusBoard();
        }
        showTitle();
    }

    private String howToWin() {
        return desk.session()
                .snapshot()
                .flatMap(game -> Conditions.rule(desk.catalog(), game.settings()))
                .map(Catalog.Entry::summary)
                .orElse("");
    }

    /** A study is autosaved only against a crash, so the window waits for the user's word on its edits. */
    private void close(Event event) {
        event.doit = false;
        study.discarding(() -> {
            desk.ui().execute(shell::dispose);
        });
    }

    private void askToSaveStudy(Runnable step) {
        String title = tr("Save the study?");
        String text = tr("The study has changes that are not saved.");
        Reply discard = new Reply(tr("Discard"), step);
        desk.services()
                .records()
                .map(records -> new Saver(this, records, study.notebookDocument(), step))
                .ifPresentOrElse(
                        saver -> Question.ask(shell, title, text, new Reply(tr("Save"), saver::save), discard),
                        () -> Question.warn(shell, title, text, discard));
    }

    private void showTitle() {
        String file = desk.source().name().map(name -> name + " – ").orElse("");
        String title =
                Lettering.line(mode == Mode.PLAY ? file + Guidance.of(this).headline() : Heading.forWindow(study))
                        + " – " + tr("Gomoku");
        if (!title.equals(shell.getText())) {
            shell.setText(title);
        }
    }

    private void place() {
        Rectangle screen = shell.getMonitor().getClientArea();
        int em = Fonts.of(shell).em();
        int height = Math.min(62 * em, screen.height * 19 / 20);
        int width = height - 6 * em + SidePanel.WIDTH_IN_EMS * em;
        new Placement(shell, desk.services().settings(), "window.")
                .restore(Placement.centred(width, height, screen), 54 * em, 42 * em);
    }

    public Shell shell() {
        return shell;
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
    public Desk desk() {
        return desk;
    }

    @Override
    public Study study() {
        return study;
    }

    @Override
    public Document document() {
        return study.document();
    }

    @Override
    public void pointAt(Point point) {
        focusBoard();
        gamePage.board().point(Optional.of(point), true);
    }

    @Override
    public Optional<Game> game() {
        return desk.session().game();
    }

    @Override
    public Optional<Snapshot> snapshot() {
        return desk.session().snapshot();
    }

    @Override
    public List<View> views() {
        return page().views().list();
    }

    @Override
    public void showView(String id) {
        gamePage.views().show(id);
        if (mode != Mode.PLAY) {
            page().views().show(id);
        }
    }

    @Override
    public void closeView(String id) {
        gamePage.views().close(id);
    }

    @Override
    public void keepOpen(String id, boolean open) {
        page().views().keepOpen(id, open);
    }

    @Override
    public void turnTabs(int step) {
        page().views().turnTabs(step);
    }

    @Override
    public List<MenuEntry> shortcuts() {
        return menus.shortcuts();
    }

    @Override
    public void copy(String text) {
        Clipboard clipboard = new Clipboard(shell.getDisplay());
        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
    }

    @Override
    public void focusBoard() {
        page().board().control().setFocus();
    }

    @Override
    public void open(GameRecord record) {
        desk.open(record, () -> {
            study.backToGame();
            shell.setActive();
        });
    }

    @Override
    public Subscription watch(Game other, String title) {
        study.backToGame();
        return desk.session().watch(other, title);
    }

    @Override
    public void inform(String text) {
        desk.ui().execute(() -> desk.messages().inform(text));
    }

    @Override
    public void warn(String text) {
        desk.ui().execute(() -> desk.messages().warn(text));
    }
}
