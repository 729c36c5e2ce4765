package gomoku.ui.swt.play.views;

import static gomoku.api.text.Text.trc;

import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.HintSource;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.GameActions;
import gomoku.ui.swt.play.menus.GameMenu;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The buttons for what a player does most, at the foot of the panel. Those that this game cannot use are left out. */
public final class ActionsView extends BasicView {
    private final Supplier<Optional<HintSource>> hints;

    public ActionsView(Supplier<Optional<HintSource>> hints) {
        super("actions", Text.of("Actions"), Place.FOOTER, 2000, Perspective.PLAY);
        this.hints = hints;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 0, 6));
        Supplier<GameActions> actions = () -> new GameActions(workbench);
        Composite help = row(parent);
        Composite others = row(parent);
        List<Runnable> buttons = List.of(
                button(help, workbench, () -> Optional.of(actions.get().takeBack())),
                button(help, workbench, () -> hints.get().map(HintSource::hint)),
                button(
                        others,
                        workbench,
                        () -> Optional.of(actions.get().offerDraw())
                                .map(draw -> MenuEntry.command(trc("to offer one", "Draw"), draw.action())
                                        .enabledIf(draw.isEnabled()))),
                button(others, workbench, () -> Optional.of(GameMenu.resign(workbench))),
                button(
                        others,
                        workbench,
                        () -> Optional.of(actions.get())
                                .filter(GameActions::canBePaused)
                                .map(GameActions::pause)),
                button(
                        others,
                        workbench,
                        () -> Optional.of(actions.get().redo()).filter(MenuEntry::isEnabled)));
        return () -> buttons.forEach(Runnable::run);
    }

    private static Composite row(Composite parent) {
        Composite row = Widgets.panel(parent);
        row.setLayout(Widgets.grid(0, 0, 6));
        row.setLayoutData(Widgets.wide());
        ((GridLayout) row.getLayout()).makeColumnsEqualWidth = true;
        return row;
    }

    private static Runnable button(Composite row, Workbench workbench, Supplier<Optional<MenuEntry>> command) {
        Button button = Widgets.button(row, "", () -> {
            workbench.focusBoard();
            command.get().ifPresent(entry -> entry.action().run());
        });
        GridData place = Widgets.wide();
        place.widthHint = 0;
        button.setLayoutData(place);
        Widgets.setShown(button, false);
        return () -> {
            Optional<MenuEntry> entry = command.get();
            entry.map(now -> Labels.label(now.label()))
                    .filter(label -> !label.equals(button.getText()))
                    .ifPresent(button::setText);
            boolean isEnabled = entry.filter(MenuEntry::isEnabled).isPresent();
            if (button.getEnabled() != isEnabled) {
                button.setEnabled(isEnabled);
            }
            if (Widgets.setShown(button, entry.isPresent())) {
                ((GridLayout) row.getLayout()).numColumns += entry.isPresent() ? 1 : -1;
                Widgets.layOut(row);
            }
        };
    }
}
