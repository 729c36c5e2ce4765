package gomoku.ui.library.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.model.Filters;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.library.model.ShapeSketch;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** A small board on which to draw a shape, and the button that makes it a filter. */
public final class ShapeView extends BasicView {
    private static final int SIDE_IN_EMS = 9;

    private final Filters filters;
    private final ShapeSketch sketch = new ShapeSketch();

    public ShapeView(Filters filters) {
        super(LibraryIds.SHAPE, Text.of("Shape"), Place.TAB, 620, LibraryIds.PERSPECTIVE);
        this.filters = filters;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        GridLayout grid = Widgets.grid(2, 0, 8);
        grid.marginTop = 6;
        parent.setLayout(grid);
        Runnable search = () -> filters.setShape(sketch.shape());
        ShapeCanvas canvas = new ShapeCanvas(parent, workbench, sketch, search);
        GridData place = new GridData(SWT.END, SWT.FILL, false, true);
        place.widthHint = SIDE_IN_EMS * Fonts.of(parent).em();
        Composite side = Page.group(parent, 1, place);
        Button find = button(side, tr("Search"), () -> {
            // The button is about to be disabled.
            workbench.focusBoard();
            search.run();
        });
        button(side, tr("From the board"), () -> {
            workbench.selection().scene().ifPresent(scene -> sketch.copy(scene.position()));
            workbench.refresh();
        });
        button(side, tr("Clear"), () -> {
            sketch.clear();
            filters.setShape(Optional.empty());
        });
        Page.text(
                side,
                Fonts.of(side).small(),
                Palette.faintInk(),
                tr("Each click changes a point: black, white, vacant (×), anything."));
        return () -> {
            find.setEnabled(!sketch.shape().equals(filters.shape()));
            canvas.redraw();
        };
    }

    private static Button button(Composite side, String label, Runnable action) {
        Button button = Widgets.button(side, label, action);
        button.setLayoutData(Widgets.wide());
        return button;
    }
}
