package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.board.BoardCanvas;
import gomoku.ui.swt.board.BoardSelection;
import gomoku.ui.swt.kit.AppIcon;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** The window: the menus, the board with the messages under it, and the views of the perspective that is shown. */
final class MainWindow {
    private final WindowServices services;
    private final Workbench workbench;
    private final BoardSelection selection;
    private final Shell shell;
    private final Appearance appearance;
    private final Views views;
    private final MenuBar menus;
    private BoardCanvas board;
    private MessageStrip strip;

    MainWindow(Shell shell, Workbench workbench, BoardSelection selection, WindowServices services) {
        this.shell = shell;
        this.workbench = workbench;
        this.selection = selection;
        this.services = services;
        appearance = new Appearance(services, shell, this::rebuild);
        AppIcon.putOn(shell);
        shell.setLayout(Widgets.grid(3, 0, 0));
        layTable();
        views = new Views(workbench, services, new SidePanel(shell, workbench, services));
        menus = new MenuBar(workbench, services.messages(), shell);
    }

    private void layTable() {
        Widgets.setGround(shell, Palette.table());
        Composite table = Widgets.panel(shell);
        table.setLayoutData(Widgets.filling());
        table.setLayout(Widgets.grid(1, 0, 0));
        board = new BoardCanvas(
                table, selection, services.options(), services.messages(), services.ui(), services.tasks());
        board.control().setLayoutData(Widgets.filling());
        strip = new MessageStrip(
                table, services.messages(), () -> selection.content().tip(), workbench::focusBoard);
    }

    void open() {
        appearance.follow();
        FileDrop.acceptOn(shell, workbench);
        Rectangle screen = shell.getMonitor().getClientArea();
        int em = Fonts.of(shell).em();
        int height = Math.min(62 * em, screen.height * 19 / 20);
        int width = height - 6 * em + SidePanel.WIDTH_IN_EMS * em;
        new Placement(shell, services.settings(), "window.")
                .restore(Placement.centred(width, height, screen), 54 * em, 42 * em);
        shell.open();
        workbench.focusBoard();
    }

    /** Shows these views and menus in place of those before. */
    void follow(List<ViewProvider> shownViews, List<MenuProvider> shownMenus) {
        views.follow(shownViews);
        menus.follow(shownMenus);
    }

    /** Shows the selection as it is now. */
    void refresh() {
        board.refresh();
        strip.refresh();
        String about = Labels.line(selection.content().title());
        String title = (about.isEmpty() ? "" : about + " – ") + tr("Gomoku");
        if (!title.equals(shell.getText())) {
            shell.setText(title);
        }
    }

    /** Shows the same board and views in another language or theme. */
    private void rebuild() {
        services.messages().clearPassing();
        views.reopenIn(() -> {
            Stream.of(shell.getChildren())
                    .filter(child -> !(child instanceof Shell))
                    .forEach(Control::dispose);
            layTable();
            return new SidePanel(shell, workbench, services);
        });
        menus.rebuild();
        workbench.refresh();
        shell.layout(true, true);
        workbench.focusBoard();
    }

    BoardCanvas board() {
        return board;
    }

    Views views() {
        return views;
    }

    List<MenuEntry> shortcuts() {
        return menus.shortcuts();
    }
}
