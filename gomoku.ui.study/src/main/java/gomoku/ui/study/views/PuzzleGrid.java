package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.study.puzzles.Puzzle;
import gomoku.study.puzzles.PuzzleSession;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/**
 * A tile for each puzzle, laid out in so much room. Each grade has a heading: above its tiles, or beside where it is low.
 * Where the rows would be too thin to read, the other grades are folded into their headings.
 */
final class PuzzleGrid {
    private static final double ROW_IN_EMS = 2.3;
    private static final double LEAST_ROW_IN_EMS = 1.5;
    private static final int SIDE_HEADING_IN_EMS = 10;

    /** The puzzles from one index up to another. */
    private record Grade(int from, int to) {
        boolean contains(int index) {
            return from <= index && index < to;
        }
    }

    private final PuzzleSession session;
    private final Fonts fonts;
    private final List<Grade> grades = new ArrayList<>();
    private final List<Rectangle> headings = new ArrayList<>();
    private final List<Rectangle> tiles = new ArrayList<>();
    private final int columns;
    private final boolean isCramped;

    PuzzleGrid(PuzzleSession session, Rectangle room, Fonts fonts) {
        this.session = session;
        this.fonts = fonts;
        List<Puzzle> puzzles = session.puzzles();
        for (int from = 0, to = 1; to <= puzzles.size(); to++) {
            if (to == puzzles.size()
                    || (session.isGraded()
                            && !puzzles.get(to)
                                    .caption()
                                    .equals(puzzles.get(from).caption()))) {
                grades.add(new Grade(from, to));
                from = to;
            }
        }
        boolean low = room.width > 2 * room.height;
        columns = low ? 20 : 10;
        int left = session.isGraded() && low ? SIDE_HEADING_IN_EMS * fonts.em() : 0;
        int headingRows = session.isGraded() && !low ? 1 : 0;
        int allRows =
                grades.stream().mapToInt(grade -> headingRows + rowsOf(grade)).sum();
        isCramped = headingRows > 0 && room.height < allRows * LEAST_ROW_IN_EMS * fonts.em();
        int rows = allRows
                - grades.stream().filter(this::isFolded).mapToInt(this::rowsOf).sum();
        int width = Math.max(1, (room.width - left) / columns);
        int height = Math.max(1, Math.min((int) (ROW_IN_EMS * fonts.em()), room.height / rows));
        int row = 0;
        for (Grade grade : grades) {
            headings.add(new Rectangle(0, row * height, low ? left : columns * width, height));
            row += headingRows;
            int tileHeight = isFolded(grade) ? 0 : height;
            for (int at = 0; at < grade.to() - grade.from(); at++) {
                tiles.add(new Rectangle(left + at % columns * width, (row + at / columns) * height, width, tileHeight));
            }
            row += isFolded(grade) ? 0 : rowsOf(grade);
        }
    }

    private boolean isFolded(Grade grade) {
        return isCramped && !grade.contains(session.index());
    }

    private int rowsOf(Grade grade) {
        return (grade.to() - grade.from() + columns - 1) / columns;
    }

    /** A folded heading stands for the first puzzle of its grade. */
    OptionalInt puzzleAt(int x, int y) {
        for (int at = 0; at < grades.size(); at++) {
            if (isFolded(grades.get(at)) && headings.get(at).contains(x, y)) {
                return OptionalInt.of(grades.get(at).from());
            }
        }
        return IntStream.range(0, tiles.size())
                .filter(index -> tiles.get(index).contains(x, y))
                .findFirst();
    }

    /** The nearest puzzle in the present one's column, downwards for 1 and upwards for -1. */
    OptionalInt neighbour(int way) {
        int x = tiles.get(session.index()).x;
        return IntStream.iterate(
                        session.index() + way, index -> index >= 0 && index < tiles.size(), index -> index + way)
                .filter(index -> tiles.get(index).x == x)
                .findFirst();
    }

    void paint(GC gc) {
        List<Boolean> solved = session.solved();
        gc.setFont(fonts.small());
        for (int at = 0; session.isGraded() && at < grades.size(); at++) {
            Grade grade = grades.get(at);
            Rectangle heading = headings.get(at);
            int middle = heading.y + heading.height / 2;
            int done = Collections.frequency(solved.subList(grade.from(), grade.to()), true);
            gc.setForeground(Palette.faintInk());
            int taken =
                    Labels.drawRight(gc, tr("{0} of {1}", done, grade.to() - grade.from()), heading.width - 6, middle);
            gc.setForeground(Palette.ink());
            Labels.draw(
                    gc,
                    (isFolded(grade) ? "▸ " : "")
                            + session.puzzles().get(grade.from()).caption(),
                    6,
                    middle,
                    heading.width - taken - 14);
        }
        gc.setLineWidth(2);
        for (int index = 0; index < tiles.size(); index++) {
            Rectangle tile = tiles.get(index);
            if (tile.isEmpty()) {
                continue;
            }
            gc.setBackground(solved.get(index) ? Palette.accent() : Palette.wash());
            gc.fillRoundRectangle(tile.x + 2, tile.y + 1, tile.width - 3, tile.height - 2, 8, 8);
            if (index == session.index()) {
                gc.setForeground(Palette.ink());
                gc.drawRoundRectangle(tile.x + 2, tile.y + 1, tile.width - 3, tile.height - 2, 8, 8);
            }
            gc.setForeground(solved.get(index) ? Palette.onAccent() : Palette.faintInk());
            Labels.drawCentred(
                    gc,
                    solved.get(index) ? "✓" : String.valueOf(index + 1),
                    tile.x + tile.width / 2,
                    tile.y + tile.height / 2);
        }
    }
}
