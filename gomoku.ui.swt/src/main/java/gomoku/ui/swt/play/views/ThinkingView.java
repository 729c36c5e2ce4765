package gomoku.ui.swt.play.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Snapshot;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.ThoughtLine;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** What the computer is thinking. It keeps one height while an AI is seated, so that nothing jumps as it thinks. */
public final class ThinkingView extends BasicView {
    private final BooleanSupplier wanted;

    public ThinkingView(BooleanSupplier wanted) {
        super("thinking", Text.of("Thinking"), Place.FOOTER, 100, Perspective.PLAY);
        this.wanted = wanted;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 0, 0));
        return new Readout(parent, workbench)::refresh;
    }

    private final class Readout {
        private static final double HEIGHT_IN_EMS = 5.3;
        private static final double BRIEF_HEIGHT_IN_EMS = 2.2;
        /** In a window that is lower than this, the readout keeps to one line and leaves the room to the tabs. */
        private static final int LOW_WINDOW_IN_EMS = 46;

        private final Workbench workbench;
        private final Canvas canvas;
        private Optional<ThoughtLine> line = Optional.empty();

        Readout(Composite parent, Workbench workbench) {
            this.workbench = workbench;
            canvas = Widgets.drawing(parent, HEIGHT_IN_EMS, this::paint);
            Shell shell = parent.getShell();
            Listener fit = event -> fitWindow();
            shell.addListener(SWT.Resize, fit);
            canvas.addListener(SWT.Dispose, event -> shell.removeListener(SWT.Resize, fit));
            fitWindow();
            Widgets.describe(
                    canvas,
                    () -> line.map(now -> String.join(", ", now.verdict(), now.effort(), now.moves()))
                            .orElse(""));
        }

        private boolean isBrief() {
            return canvas.getShell().getSize().y
                    < LOW_WINDOW_IN_EMS * Fonts.of(canvas).em();
        }

        private void fitWindow() {
            GridData place = (GridData) canvas.getLayoutData();
            int height = (int) Math.round((isBrief() ? BRIEF_HEIGHT_IN_EMS : HEIGHT_IN_EMS)
                    * Fonts.of(canvas).em());
            if (place.heightHint != height) {
                place.heightHint = height;
                canvas.requestLayout();
            }
        }

        void refresh() {
            Optional<Snapshot> game = workbench.snapshot();
            boolean computerPlays = game.map(Snapshot::settings)
                    .filter(Conditions::computerPlays)
                    .isPresent();
            if (Widgets.setShown(canvas, computerPlays && wanted.getAsBoolean())) {
                Widgets.layOut(canvas.getParent());
            }
            Optional<ThoughtLine> next = game.flatMap(Snapshot::thought).map(ThoughtLine::of);
            if (!next.equals(line)) {
                line = next;
                canvas.redraw();
            }
        }

        private void paint(GC gc) {
            Fonts fonts = Fonts.of(canvas);
            int width = canvas.getSize().x;
            int row = fonts.em() * 3 / 2;
            gc.setBackground(Palette.rule());
            gc.fillRectangle(0, 0, width, 1);
            gc.setFont(fonts.small());
            gc.setForeground(Palette.faintInk());
            int effort = Labels.drawRight(gc, line.map(ThoughtLine::effort).orElse(""), width - 2, row);
            String heading =
                    line.filter(now -> isBrief()).map(ThoughtLine::verdict).orElse(tr("Computer's view"));
            Labels.draw(gc, heading, 2, row, width - effort - fonts.em());
            if (isBrief()) {
                return;
            }
            gc.setFont(fonts.plain());
            Labels.draw(gc, line.map(ThoughtLine::moves).orElse(""), 2, 3 * row, width - 4);
            gc.setForeground(line.isPresent() ? Palette.ink() : Palette.faintInk());
            Labels.draw(gc, line.map(ThoughtLine::verdict).orElse(tr("Nothing yet")), 2, 2 * row, width - 4);
        }
    }
}
