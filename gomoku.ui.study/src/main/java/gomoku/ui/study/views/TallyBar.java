package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.study.drill.DrillTally;
import gomoku.study.drill.Mastery;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** How much of a drill is known, missed, due and new: a bar, and its key with the numbers. */
final class TallyBar {
    private static final double HEIGHT_IN_EMS = 4.6;
    private static final int LEAST_WIDTH = 4;

    private record Part(String words, int count, Color colour) {}

    private final Canvas canvas;
    private DrillTally tally = new DrillTally(Map.of(), true);

    TallyBar(Composite parent) {
        canvas = Widgets.sizedDrawing(parent, HEIGHT_IN_EMS, this::paint);
        Widgets.describe(canvas, () -> parts().stream().map(Part::words).collect(Collectors.joining(", ")));
    }

    void show(DrillTally next) {
        if (!next.equals(tally)) {
            tally = next;
            canvas.redraw();
        }
    }

    private List<Part> parts() {
        int missed = tally.count(Mastery.MISSED);
        int due = tally.count(Mastery.DUE);
        int fresh = tally.count(Mastery.NEW);
        return List.of(
                new Part(tr("{0} known", tally.known()), tally.known(), Palette.accent()),
                new Part(tr("{0} due", due), due, Palette.CAUTION),
                new Part(tr("{0} missed", missed), missed, Palette.alarm()),
                new Part(
                        tally.isComplete() ? tr("{0} new", fresh) : tr("{0} new, and more", fresh),
                        fresh,
                        Palette.twig()));
    }

    private void paint(GC gc, Rectangle room) {
        Fonts fonts = Fonts.of(canvas);
        int em = fonts.em();
        int thickness = 2 * em / 3;
        List<Part> parts = parts();
        gc.setBackground(Palette.rule());
        gc.fillRoundRectangle(0, 2, room.width, thickness, 4, 4);
        // Even one miss among thousands is to show.
        long shared = room.width
                - LEAST_WIDTH * parts.stream().filter(part -> part.count > 0).count();
        double left = 0;
        gc.setFont(fonts.plain());
        gc.setForeground(Palette.ink());
        for (int index = 0; index < parts.size(); index++) {
            Part part = parts.get(index);
            gc.setBackground(part.colour);
            if (part.count > 0) {
                double width = LEAST_WIDTH + (double) shared * part.count / tally.total();
                gc.fillRoundRectangle((int) left, 2, (int) Math.ceil(width), thickness, 4, 4);
                left += width;
            }
            int x = index % 2 * room.width * 2 / 5;
            int middle = 2 * em + index / 2 * em * 3 / 2;
            gc.fillOval(x, middle - thickness / 2, thickness, thickness);
            Labels.draw(gc, part.words, x + thickness + em / 2, middle, room.width - x - 2 * em);
        }
    }
}
