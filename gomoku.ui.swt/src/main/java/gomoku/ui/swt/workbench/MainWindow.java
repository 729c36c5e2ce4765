package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.board.BoardCanvas;
import gomoku.ui.swt.board.BoardSelection;
import gomoku.ui.swt.kit.AppIcon;
import gomoku.ui.swt.kit.FileDrop;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Placement;
import gomoku.ui.swt.kit.Shortcuts;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import gomoku.ui.swt.workbench.arrangement.DockGeometry;
import gomoku.ui.swt.workbench.dock.Dock;
import gomoku.ui.swt.workbench.dock.ViewsMenu;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;

/** The window: the menus, the toolbar, the board with the messages under it, and the views around it. */
final class MainWindow {
    private final WindowServices services;
    private final Workbench workbench;
    private final BoardSelection selection;
    private final Perspectives perspectives;
    private final ContributionCalls calls;
    private final Shell shell;
    private final Appearance appearance;
    private final ArrangementModel arrangement;
    private final PerspectivesMenu switcher;
    private final Toolbar toolbar;
    private final Dock dock;
    private final Views views;
    private final MenuBar menus;
    private BoardCanvas board;
    private MessageStrip strip;

    MainWindow(
            Shell shell,
            Workbench workbench,
            BoardSelection selection,
            Perspectives perspectives,
            WindowServices services) {
        this.shell = shell;
        this.workbench = workbench;
        this.selection = selection;
        this.perspectives = perspectives;
        this.services = services;
        calls = new ContributionCalls(services.contributions(), services.messages());
        appearance = new Appearance(services, shell, this::rebuild);
        services.tasks().run(() -> Ruling.accepted(AppIcon.render()), sizes -> AppIcon.putOn(shell, sizes));
        shell.setLayout(Widgets.grid(1, 0, 0));
        switcher = new PerspectivesMenu(perspectives);
        toolbar = new Toolbar(shell, workbench, calls, () -> switcher.entries(workbench));
        arrangement = new ArrangementModel(services.settings());
        dock = new Dock(shell, workbench, services.settings(), arrangement);
        shell.setTabList(new Control[] {dock.control(), toolbar.control()});
        layTable();
        views = new Views(workbench, calls, arrangement, dock);
        menus = new MenuBar(workbench, calls, shell);
        shell.getDisplay().addFilter(SWT.KeyDown, this::press);
    }

    private void layTable() {
        Widgets.setGround(shell, Palette.paper());
        Composite table = dock.table();
        table.setLayout(Widgets.grid(1, 0, 0));
        board = new BoardCanvas(
                table, selection, services.options(), services.messages(), services.ui(), services.tasks());
        board.control().setLayoutData(Widgets.filling());
        strip = new MessageStrip(
                table, services.messages(), () -> selection.content().tip(), workbench::focusBoard);
    }

    private void place() {
        Rectangle screen = shell.getMonitor().getClientArea();
        int em = Fonts.of(shell).em();
        int height = Math.min(64 * em, screen.height * 19 / 20);
        int width = height - 8 * em + DockGeometry.RIGHT * em;
        new Placement(shell, services.settings(), "window.")
                .restore(Placement.centred(width, height, screen), 54 * em, 44 * em);
    }

    void open() {
        appearance.follow();
        FileDrop.acceptOn(shell, workbench);
        place();
        shell.open();
        // The views that have windows of their own have waited for this one.
        views.update();
        workbench.focusBoard();
    }

    /** The window's own groups of the View menu. */
    List<MenuProvider> viewMenus() {
        return List.of(switcher, new ViewsMenu(arrangement, dock));
    }

    /** Shows the views, menus and buttons that there are for the perspective, in place of those before. */
    void follow() {
        Contributions contributions = services.contributions();
        toolbar.follow(calls.shownIn(perspectives.shown(), contributions.toolbars()));
        menus.follow(calls.shownIn(perspectives.shown(), contributions.menus()));
        views.follow(perspectives.wishes(), contributions.views());
    }

    /** Shows the selection as it is now. */
    void refresh() {
        board.refresh();
        strip.refresh();
        toolbar.refresh();
        String about = Labels.line(selection.content().title());
        String title = (about.isEmpty() ? "" : about + " – ") + tr("Gomoku");
        if (!title.equals(shell.getText())) {
            shell.setText(title);
        }
    }

    /** Shows the same board and views in another language or theme. */
    private void rebuild() {
        services.messages().clearPassing();
        views.disposeAll();
        Stream.of(dock.table().getChildren()).forEach(Control::dispose);
        dock.applyTheme();
        toolbar.clear();
        layTable();
        follow();
        menus.rebuild();
        workbench.refresh();
        shell.layout(true, true);
        workbench.focusBoard();
    }

    /** Runs the command whose shortcut is pressed, here or in a view's window. */
    private void press(Event key) {
        if (key.widget instanceof Control focus && dock.owns(focus.getShell()) && Shortcuts.isMeantForMenus(key)) {
            Stream.concat(menus.entries(), toolbar.entries())
                    .flatMap(MainWindow::enabledLeaves)
                    .filter(entry -> Shortcuts.matches(entry.shortcut(), key))
                    .findFirst()
                    .ifPresent(entry -> {
                        key.doit = false;
                        key.type = SWT.None;
                        // At once, so that the keys that follow go where the command has put the focus.
                        entry.action().run();
                    });
        }
    }

    private static Stream<MenuEntry> enabledLeaves(MenuEntry entry) {
        if (!entry.isEnabled()) {
            return Stream.empty();
        }
        return entry.kind() == MenuEntry.Kind.SUBMENU
                ? entry.children().stream().flatMap(MainWindow::enabledLeaves)
                : Stream.of(entry);
    }

    BoardCanvas board() {
        return board;
    }

    Views views() {
        return views;
    }

    List<MenuEntry> shortcuts() {
        return Stream.concat(
                        menus.shortcuts(),
                        toolbar.entries().filter(entry -> !entry.shortcut().isEmpty()))
                .toList();
    }
}
