package example.heat;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.options.Options;
import gomoku.api.rules.Action;
import gomoku.api.ui.Scene;
import gomoku.api.ui.Selection;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Names the hottest point of whichever position is on the board, in play and in study, and offers to play there. */
public final class HeatView implements ViewProvider {
    private final Options options;

    public HeatView(Options options) {
        this.options = options;
    }

    @Override
    public String id() {
        return "heat";
    }

    @Override
    public String title() {
        return tr("Heat");
    }

    @Override
    public boolean opensAtStart() {
        return true;
    }

    @Override
    public void open(ViewSite site) {
        Selection selection = site.workbench().selection();
        Composite parent = site.parent(Composite.class);
        parent.setLayout(new GridLayout());
        Label label = new Label(parent, SWT.WRAP);
        label.setLayoutData(new GridData(SWT.FILL, SWT.TOP, true, false));
        Button play = new Button(parent, SWT.PUSH);
        play.setText(tr("Play there"));
        play.addListener(SWT.Selection, event -> selection
                .scene()
                .flatMap(this::hottest)
                .ifPresent(point -> selection.play(Action.place(point))));

        Consumer<Scene> show = scene -> {
            Optional<Point> hottest = hottest(scene);
            int move = scene.position().moveCount();
            label.setText(hottest.map(point -> tr("After move {0} the hottest point is {1}.", move, point))
                    .orElse(tr("No point is warm.")));
            play.setEnabled(hottest.isPresent());
            parent.layout();
        };
        site.onScene(show);
        // An option may be set on any thread.
        site.onClose(options.watch(HeatMap.REACH, reach -> site.post(() -> selection.scene().ifPresent(show)))::close);
    }

    private Optional<Point> hottest(Scene scene) {
        return Heat.of(scene.position().board(), options.get(HeatMap.REACH)).hottest();
    }
}
