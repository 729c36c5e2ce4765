package gomoku.ui.study.views;

import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.notebook.Study;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.study.menus.EditMenu;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;

/** The tree of variations. */
public final class VariationsView extends StudyView {
    private final Study study;
    private final Supplier<List<MenuEntry>> branchCommands;

    public VariationsView(Study study, Supplier<List<MenuEntry>> branchCommands) {
        super(StudyPerspective.VARIATIONS_VIEW, Text.of("Variations"), Place.TAB, 100, Perspective.STUDY);
        this.study = study;
        this.branchCommands = branchCommands;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 0, 0));
        return new TreeCanvas(parent, workbench, study, this::nodeMenu)::refresh;
    }

    private List<MenuEntry> nodeMenu() {
        return Stream.concat(
                        Stream.of(EditMenu.promote(study.notebook()), EditMenu.delete(study.notebook())),
                        branchCommands.get().stream())
                .toList();
    }
}
