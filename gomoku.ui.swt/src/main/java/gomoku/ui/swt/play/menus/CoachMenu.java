package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.coach.Coach;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.play.ProgressModel;
import gomoku.ui.swt.play.progress.ProgressView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The coach's switch and the way to the user's progress, in the Game menu and on the toolbar. */
public final class CoachMenu extends BasicMenu implements ToolbarProvider {
    private final Supplier<Optional<Coach>> coach;
    private final ProgressModel progress;

    public CoachMenu(Supplier<Optional<Coach>> coach, ProgressModel progress) {
        super(Menu.GAME, 170, Perspective.PLAY);
        this.coach = coach;
        this.progress = progress;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        List<MenuEntry> entries = new ArrayList<>();
        coach.get()
                .ifPresent(service -> entries.add(
                        MenuEntry.toggle(tr("Coach"), service.isOn(), () -> toggle(service, workbench.messages()))
                                .withMnemonic('c')));
        if (progress.isAvailable()) {
            entries.add(MenuEntry.command(tr("Progress"), () -> workbench.showView(ProgressView.ID))
                    .withMnemonic('o')
                    .withShortcut("Ctrl+Shift+G"));
        }
        return entries;
    }

    private static void toggle(Coach coach, Messages messages) {
        coach.setOn(!coach.isOn());
        messages.inform(
                coach.isOn()
                        ? tr("The coach will warn you before you ignore a four or an open three.")
                        : tr("The coach is off."));
    }
}
