package gomoku.ui.swt.play.views;

import gomoku.api.board.Colour;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Stones;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.PlayerLine;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** One player's card: a stone, the name and the clock. It is outlined while that player is to act. */
final class PlayerCard {
    private static final Duration TICK = Duration.ofMillis(50);
    private static final int CORNER = 12;

    private final Colour colour;
    private final Workbench workbench;
    private final Canvas canvas;
    private final Fonts fonts;
    private final Stones stones;
    private PlayerLine line;
    private boolean ticking;

    PlayerCard(Composite parent, Colour colour, Workbench workbench) {
        this.colour = colour;
        this.workbench = workbench;
        line = new PlayerLine(colour.title(), "", "", false, false);
        fonts = Fonts.of(parent);
        stones = Stones.onPaper(parent.getDisplay(), 2.1 * fonts.em());
        canvas = Widgets.drawing(parent, 4, this::paint);
        canvas.addListener(SWT.Dispose, event -> stones.close());
        Widgets.describe(canvas, () -> String.join(", ", line.name(), line.status(), line.clock()));
    }

    void refresh() {
        workbench.snapshot().ifPresent(game -> {
            PlayerLine next = PlayerLine.of(game, colour);
            if (!next.equals(line)) {
                line = next;
                canvas.redraw();
            }
            if (!ticking && game.runningClock().equals(Optional.of(game.state().seatOf(colour)))) {
                ticking = true;
                workbench.uiThread().later(TICK, this::tick);
            }
        });
    }

    private void tick() {
        ticking = false;
        if (!canvas.isDisposed()) {
            refresh();
        }
    }

    private void paint(GC gc) {
        int width = canvas.getSize().x;
        int height = canvas.getSize().y;
        int em = fonts.em();
        int rim = line.isDue() ? 2 : 1;
        gc.setBackground(line.isDue() ? Palette.accent() : Palette.rule());
        gc.fillRoundRectangle(0, 0, width, height, CORNER + 2 * rim, CORNER + 2 * rim);
        gc.setBackground(line.isDue() ? Palette.card() : Palette.paper());
        gc.fillRoundRectangle(rim, rim, width - 2 * rim, height - 2 * rim, CORNER, CORNER);
        stones.draw(gc, colour, 2 * em, height / 2 - 1);

        gc.setFont(fonts.clock());
        gc.setForeground(line.isShortOfTime() ? Palette.alarm() : line.isDue() ? Palette.ink() : Palette.faintInk());
        String clock = line.isShortOfTime() ? Labels.problem(line.clock()) : line.clock();
        int left = 4 * em - 2;
        int room = width - left - em * 3 / 2 - Labels.drawRight(gc, clock, width - em, height / 2);
        int offset = line.status().isEmpty() ? 0 : em * 2 / 3 + 1;
        gc.setFont(fonts.strong());
        if (gc.stringExtent(line.name()).x > room) {
            gc.setFont(fonts.bold());
        }
        gc.setForeground(Palette.ink());
        Labels.draw(gc, line.name(), left, height / 2 - offset, room);
        gc.setFont(fonts.small());
        gc.setForeground(line.isDue() ? Palette.accent() : Palette.faintInk());
        Labels.draw(gc, line.status(), left, height / 2 + offset + 1, room);
    }
}
