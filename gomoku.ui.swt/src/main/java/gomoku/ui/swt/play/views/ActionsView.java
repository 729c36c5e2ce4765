package gomoku.ui.swt.play.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.GameActions;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The buttons for what a player does most, at the foot of the panel where they never move. */
public final class ActionsView extends BasicView {

    public ActionsView() {
        super("actions", Text.of("Actions"), Place.FOOTER, 2000, Perspective.PLAY);
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(3, 0, 6));

        Runnable takeBack = button(parent, workbench, GameActions::takeBack, Widgets.wide());
        Runnable redo = button(parent, workbench, GameActions::redo, sized(parent, tr("Redo")));
        Runnable pause = button(parent, workbench, GameActions::pause, sized(parent, tr("Resume")));
        return () -> Stream.of(takeBack, redo, pause).forEach(Runnable::run);
    }

    /** Room for the button's longest label, so that it keeps its size when the label changes. */
    private static GridData sized(Composite parent, String longest) {
        Fonts fonts = Fonts.of(parent);
        return new GridData(fonts.widthOf(longest) + 2 * fonts.em(), SWT.DEFAULT);
    }

    private static Runnable button(
            Composite parent, Workbench workbench, Function<GameActions, MenuEntry> action, GridData place) {
        Supplier<MenuEntry> now = () -> action.apply(new GameActions(workbench));
        Button button = Widgets.button(parent, now.get().label(), () -> {
            workbench.focusBoard();
            now.get().action().run();
        });
        button.setLayoutData(place);
        return () -> {
            MenuEntry entry = now.get();
            if (!button.getText().equals(entry.label())) {
                button.setText(entry.label());
            }
            if (button.getEnabled() != entry.isEnabled()) {
                button.setEnabled(entry.isEnabled());
            }
        };
    }
}
