package gomoku.ui.swt.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Snapshot;
import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Preferences;
import gomoku.ui.swt.model.ThoughtLine;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** What the computer is thinking. It keeps one height while an AI is seated, so that nothing jumps as it thinks. */
@Component(service = ViewProvider.class)
public final class ThinkingView extends BuiltInView {
    public ThinkingView() {
        super("thinking", Text.of("Thinking"), Place.FOOTER, 100);
    }

    @Override
    protected Runnable create(Composite parent, Bench bench) {
        parent.setLayout(Widgets.grid(1, 0, 0));
        return new Readout(parent, bench.desk())::refresh;
    }

    private static final class Readout {
        private static final double HEIGHT_IN_EMS = 5.3;
        private static final double BRIEF_HEIGHT_IN_EMS = 2.2;
        /** In a window that is lower than this, the readout keeps to one line and leaves the room to the tabs. */
        private static final int LOW_WINDOW_IN_EMS = 46;

        private final Desk desk;
        private final Canvas canvas;
        private Optional<ThoughtLine> line = Optional.empty();

        Readout(Composite parent, Desk desk) {
            this.desk = desk;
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
            Optional<Snapshot> game = desk.session().snapshot();
            boolean computerPlays = game.map(Snapshot::settings)
                    .filter(Conditions::computerPlays)
                    .isPresent();
            if (Widgets.setShown(canvas, computerPlays && desk.preferences().shows(Preferences.Shown.THINKING))) {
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
            int effort = Lettering.drawRight(gc, line.map(ThoughtLine::effort).orElse(""), width - 2, row);
            String heading =
                    line.filter(now -> isBrief()).map(ThoughtLine::verdict).orElse(tr("Computer's view"));
            Lettering.draw(gc, heading, 2, row, width - effort - fonts.em());
            if (isBrief()) {
                return;
            }
            gc.setFont(fonts.plain());
            Lettering.draw(gc, line.map(ThoughtLine::moves).orElse(""), 2, 3 * row, width - 4);
            gc.setForeground(line.isPresent() ? Palette.ink() : Palette.faintInk());
            Lettering.draw(gc, line.map(ThoughtLine::verdict).orElse(tr("Nothing yet")), 2, 2 * row, width - 4);
        }
    }
}
