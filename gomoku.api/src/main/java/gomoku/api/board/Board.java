package gomoku.api.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The stones on a square board. */
public final class Board {
    /** The fewest lines that a board has each way. */
    public static final int MIN_SIZE = 5;
    /** The most lines that a board has each way. */
    public static final int MAX_SIZE = 25;

    private static final byte EMPTY = 0;
    private static final byte BLACK = 1;
    private static final byte WHITE = 2;

    private final int size;
    private final byte[] cells;
    private final int stoneCount;

    private Board(int size, byte[] cells, int stoneCount) {
        this.size = size;
        this.cells = cells;
        this.stoneCount = stoneCount;
    }

    /** An empty board with 5 to 25 lines each way. */
    public static Board empty(int size) {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new IllegalArgumentException("The board size must be from 5 to 25, not " + size);
        }
        return new Board(size, new byte[size * size], 0);
    }

    /** The number of lines each way. */
    public int size() {
        return size;
    }

    /** The middle point; on an even board, the one of the middle four that Gomocup uses (k10 on 20x20). */
    public Point centre() {
        return new Point(size / 2, (size - 1) / 2);
    }

    /**
     * The points that a board marks with a dot: the centre of an odd board, from 9 lines on four points towards the
     * corners, and on an odd board of 19 or more also those between them.
     */
    public List<Point> starPoints() {
        int near = size >= 13 ? 3 : 2;
        int far = size - 1 - near;
        int middle = size / 2;
        List<Point> stars = new ArrayList<>();
        if (size >= 9) {
            stars.addAll(
                    List.of(new Point(near, near), new Point(near, far), new Point(far, near), new Point(far, far)));
        }
        if (size % 2 == 1) {
            stars.add(centre());
        }
        if (size % 2 == 1 && size >= 19) {
            stars.addAll(List.of(
                    new Point(near, middle), new Point(far, middle), new Point(middle, near), new Point(middle, far)));
        }
        return List.copyOf(stars);
    }

    /** Whether the point is on the board. */
    public boolean contains(Point point) {
        return contains(point.column(), point.row());
    }

    /** As {@link #contains(Point)}, for loops that make no points. */
    public boolean contains(int column, int row) {
        return column >= 0 && column < size && row >= 0 && row < size;
    }

    /** Whether the point is on the board and has no stone. */
    public boolean isVacant(Point point) {
        return isVacant(point.column(), point.row());
    }

    /** As {@link #isVacant(Point)}, for loops that make no points. */
    public boolean isVacant(int column, int row) {
        return contains(column, row) && cells[row * size + column] == EMPTY;
    }

    /** Whether the point is on the board and has a stone of that colour. */
    public boolean holds(Point point, Colour colour) {
        return holds(point.column(), point.row(), colour);
    }

    /** As {@link #holds(Point, Colour)}, for loops that make no points. */
    public boolean holds(int column, int row, Colour colour) {
        return contains(column, row) && cells[row * size + column] == code(colour);
    }

    /** The colour of the stone there; empty for a point that is vacant or off the board. */
    public Optional<Colour> stoneAt(Point point) {
        if (holds(point, Colour.BLACK)) {
            return Optional.of(Colour.BLACK);
        }
        return holds(point, Colour.WHITE) ? Optional.of(Colour.WHITE) : Optional.empty();
    }

    /** This board with a stone on the point, in place of whatever was there. */
    public Board with(Point point, Colour colour) {
        return set(point, code(colour));
    }

    /** This board with the point vacant. */
    public Board without(Point point) {
        return set(point, EMPTY);
    }

    /** The stones of both colours. Under rules with captures or passes, it is not the number of moves. */
    public int stoneCount() {
        return stoneCount;
    }

    /** Whether no point is vacant. */
    public boolean isFull() {
        return stoneCount == cells.length;
    }

    /** The stones of one colour, in the order of {@link Point#compareTo}. */
    public List<Point> stones(Colour colour) {
        return pointsWith(code(colour));
    }

    /** The points without a stone, in the order of {@link Point#compareTo}. */
    public List<Point> vacantPoints() {
        return pointsWith(EMPTY);
    }

    private List<Point> pointsWith(byte content) {
        List<Point> points = new ArrayList<>();
        for (int column = 0; column < size; column++) {
            for (int row = 0; row < size; row++) {
                if (cells[row * size + column] == content) {
                    points.add(new Point(column, row));
                }
            }
        }
        return Collections.unmodifiableList(points);
    }

    private Board set(Point point, byte content) {
        if (!contains(point)) {
            throw new IllegalArgumentException(point + " is off the " + size + "x" + size + " board");
        }
        int index = point.row() * size + point.column();
        byte[] changed = cells.clone();
        changed[index] = content;
        return new Board(size, changed, stoneCount + (content == EMPTY ? 0 : 1) - (cells[index] == EMPTY ? 0 : 1));
    }

    private static byte code(Colour colour) {
        return colour == Colour.BLACK ? BLACK : WHITE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(cells, board.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        return size + "x" + size + " black " + stones(Colour.BLACK) + " white " + stones(Colour.WHITE);
    }
}
