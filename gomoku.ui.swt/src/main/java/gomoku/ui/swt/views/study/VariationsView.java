package gomoku.ui.swt.views.study;

import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.StudyBench;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** The tree of variations. */
@Component(service = ViewProvider.class)
public final class VariationsView extends StudyView {
    public VariationsView() {
        super("variations", Text.of("Variations"), Place.TAB, 100, Mode.STUDY);
    }

    @Override
    Runnable build(Composite parent, StudyBench bench) {
        parent.setLayout(Widgets.grid(1, 0, 0));
        return new TreeCanvas(parent, bench)::refresh;
    }
}
