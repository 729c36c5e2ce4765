package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Point;
import gomoku.api.text.Language;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Stones;
import gomoku.ui.swt.kit.Widgets;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The 26 openings as small boards to choose from: the direct ones, and under them the indirect ones. */
final class OpeningChart {
    static final int WIDTH_IN_EMS = 56;

    private static final int FAMILY = 13;
    private static final int COLUMNS = 7;
    private static final int LINES = 5;
    private static final double HEADING_IN_EMS = 2;
    private static final double TILE_IN_EMS = 8;
    private static final double FAMILY_IN_EMS = HEADING_IN_EMS + 2 * TILE_IN_EMS;

    private final Canvas canvas;
    private final Fonts fonts;
    private final int step;
    private final Stones stones;
    private int chosen;

    /** A double click runs {@code onOpen}. */
    OpeningChart(Composite parent, NamedOpening first, Runnable onOpen) {
        fonts = Fonts.of(parent);
        step = (int) Math.round(0.95 * fonts.em());
        stones = new Stones(parent.getDisplay(), 0.95 * step);
        chosen = NamedOpening.ALL.indexOf(first);
        canvas = Widgets.drawing(parent, 2 * FAMILY_IN_EMS, this::paint);
        ((GridData) canvas.getLayoutData()).horizontalSpan = 3;
        Widgets.describe(canvas, () -> value().title());
        Widgets.explain(canvas, () -> tr("The arrow keys choose one of the 26 openings."));
        canvas.addListener(SWT.Dispose, event -> stones.close());
        canvas.addListener(SWT.KeyDown, event -> press(event.keyCode));
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail != SWT.TRAVERSE_ARROW_NEXT && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
        canvas.addListener(SWT.MouseDown, event -> tileAt(event.x, event.y).ifPresent(this::choose));
        canvas.addListener(
                SWT.MouseDoubleClick, event -> tileAt(event.x, event.y).ifPresent(any -> onOpen.run()));
    }

    Control control() {
        return canvas;
    }

    NamedOpening value() {
        return NamedOpening.ALL.get(chosen);
    }

    private void press(int key) {
        boolean isInFirstRow = chosen % FAMILY < COLUMNS;
        switch (key) {
            case SWT.ARROW_LEFT -> choose(chosen - 1);
            case SWT.ARROW_RIGHT -> choose(chosen + 1);
            case SWT.ARROW_UP ->
                choose(chosen - (isInFirstRow ? FAMILY - COLUMNS + chosen % FAMILY / (COLUMNS - 1) : COLUMNS));
            case SWT.ARROW_DOWN ->
                choose(chosen + (isInFirstRow ? COLUMNS - chosen % FAMILY / (COLUMNS - 1) : FAMILY - COLUMNS));
            default -> {}
        }
    }

    private void choose(int index) {
        if (index >= 0 && index < NamedOpening.ALL.size()) {
            chosen = index;
            canvas.setFocus();
            canvas.redraw();
            canvas.getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        }
    }

    private OptionalInt tileAt(int x, int y) {
        return IntStream.range(0, NamedOpening.ALL.size())
                .filter(index -> tile(index).contains(x, y))
                .findFirst();
    }

    private Rectangle tile(int index) {
        int width = canvas.getSize().x / COLUMNS;
        int family = index / FAMILY;
        int row = index % FAMILY / COLUMNS;
        double top = family * FAMILY_IN_EMS + HEADING_IN_EMS + row * TILE_IN_EMS;
        return new Rectangle(
                index % FAMILY % COLUMNS * width, (int) (top * fonts.em()), width, (int) (TILE_IN_EMS * fonts.em()));
    }

    private void paint(GC gc) {
        gc.setFont(fonts.bold());
        gc.setForeground(Palette.faintInk());
        gc.drawText(tr("Direct openings"), 0, fonts.em() / 2, true);
        gc.drawText(tr("Indirect openings"), 0, (int) (FAMILY_IN_EMS * fonts.em()) + fonts.em() / 2, true);
        IntStream.range(0, NamedOpening.ALL.size()).forEach(index -> paintTile(gc, index));
    }

    private void paintTile(GC gc, int index) {
        NamedOpening opening = NamedOpening.ALL.get(index);
        Rectangle tile = tile(index);
        if (index == chosen) {
            gc.setBackground(Palette.accentWash());
            gc.fillRoundRectangle(tile.x + 1, tile.y + 1, tile.width - 2, tile.height - 2, 12, 12);
            gc.setForeground(Palette.accent());
            gc.setLineWidth(canvas.isFocusControl() ? 2 : 1);
            gc.drawRoundRectangle(tile.x + 1, tile.y + 1, tile.width - 3, tile.height - 3, 12, 12);
            gc.setLineWidth(1);
        }
        int middle = tile.x + tile.width / 2;
        int side = LINES * step + 2;
        int top = tile.y + fonts.em() / 3;
        paintBoard(gc, opening, middle, top + side / 2, side);
        boolean isChinese = Language.current().equals(Language.CHINESE);
        gc.setFont(fonts.plain());
        gc.setForeground(Palette.ink());
        String name = isChinese ? opening.chineseName() : opening.romanName();
        Labels.drawCentred(gc, name, middle, top + side + fonts.em() * 3 / 4);
        gc.setFont(fonts.small());
        gc.setForeground(Palette.faintInk());
        Labels.drawCentred(
                gc,
                opening.code() + " " + (isChinese ? opening.romanName() : opening.chineseName()),
                middle,
                top + side + 2 * fonts.em());
    }

    private void paintBoard(GC gc, NamedOpening opening, int x, int y, int side) {
        gc.setBackground(Palette.WOOD);
        gc.fillRoundRectangle(x - side / 2, y - side / 2, side + 1, side + 1, 6, 6);
        gc.setForeground(Palette.GRID);
        gc.setAlpha(130);
        int reach = LINES / 2 * step;
        for (int offset = -reach; offset <= reach; offset += step) {
            gc.drawLine(x - reach, y + offset, x + reach, y + offset);
            gc.drawLine(x + offset, y - reach, x + offset, y + reach);
        }
        gc.setAlpha(255);
        Colour colour = Colour.BLACK;
        for (Point stone : opening.stones(LINES)) {
            stones.draw(gc, colour, x - reach + stone.column() * step, y + reach - stone.row() * step);
            colour = colour.other();
        }
    }
}
