package gomoku.ui.study.views;

import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.notebook.Study;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.Widgets;
import org.eclipse.swt.widgets.Composite;

/** The tree of variations. */
public final class VariationsView extends StudyView {
    private final Study study;

    public VariationsView(Study study) {
        super(StudyPerspective.VARIATIONS_VIEW, Text.of("Variations"), Place.TAB, 100, Perspective.STUDY);
        this.study = study;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 0, 0));
        return new TreeCanvas(parent, workbench, study)::refresh;
    }
}
