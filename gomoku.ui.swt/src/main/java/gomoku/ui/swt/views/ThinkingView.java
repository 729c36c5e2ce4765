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
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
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
        private final Desk desk;
        private final Canvas canvas;
        private Optional<ThoughtLine> line = Optional.empty();

        Readout(Composite parent, Desk desk) {
            this.desk = desk;
            canvas = Widgets.drawing(parent, 5.3, this::paint);
            Widgets.describe(
                    canvas,
                    () -> line.map(now -> String.join(", ", now.verdict(), now.effort(), now.moves()))
                            .orElse(""));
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
            Lettering.draw(gc, tr("Computer's view"), 2, row, width - effort - fonts.em());
            gc.setFont(fonts.plain());
            Lettering.draw(gc, line.map(ThoughtLine::moves).orElse(""), 2, 3 * row, width - 4);
            gc.setForeground(line.isPresent() ? Palette.ink() : Palette.faintInk());
            Lettering.draw(gc, line.map(ThoughtLine::verdict).orElse(tr("Nothing yet")), 2, 2 * row, width - 4);
        }
    }
}
