package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.study.board.StudyPerspective;
import java.util.List;

/** The commands that a coach uses all the time, one click away. */
public record StudyToolbar(StudyCommands commands, AdviceCommands advice) implements ToolbarProvider {
    @Override
    public boolean isShownIn(String perspectiveId) {
        return perspectiveId.equals(Perspective.STUDY) || perspectiveId.equals(StudyPerspective.EDITOR);
    }

    @Override
    public int order() {
        return 200;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return workbench.perspective().equals(Perspective.STUDY)
                ? List.of(
                        advice.analysis(),
                        advice.threats(),
                        advice.hint(),
                        advice.solve(),
                        shortened(tr("Review"), advice.review()),
                        shortened(tr("Set up"), commands.edit()),
                        shortened(tr("Play on"), commands.playOn()))
                : List.of(advice.analysis(), advice.threats());
    }

    private static MenuEntry shortened(String label, MenuEntry command) {
        return MenuEntry.command(label, command.action())
                .withShortcut(command.shortcut())
                .enabledIf(command.isEnabled());
    }
}
