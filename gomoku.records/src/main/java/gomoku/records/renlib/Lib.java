package gomoku.records.renlib;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.records.tree.Grid;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

/** The layout of a .lib file: a header, then two bytes for each node, a point and flags, depth first. */
final class Lib {
    static final Grid GRID = new Grid(15);

    static final int HEADER_LENGTH = 20;
    static final int VERSION_AT = 8;
    static final int MAJOR_VERSION = 3;
    static final int MINOR_VERSION = 4;

    /** The point of a pass, and of the root if it is stored. */
    static final int NO_POINT = 0;

    static final int CENTRE = 0x78;

    static final int SIBLING_FOLLOWS = 0x80;
    static final int NO_CHILD = 0x40;
    static final int OLD_COMMENT = 0x20;
    static final int MARK = 0x10;
    static final int COMMENT = 0x08;
    static final int NO_MOVE = 0x02;
    static final int MORE_FLAGS = 0x01;

    /** In the second of the two further flag bytes. */
    static final int BOARD_TEXT = 0x01;

    /** Stands between a comment's first line and the rest. */
    static final char COMMENT_DIVIDER = 0x08;

    /** RenLib has one kind of mark. Like a board text, it is stored with a move and shown before it is played. */
    static final Mark.Shape MARK_SHAPE = Mark.Shape.TRIANGLE;

    private Lib() {}

    static byte[] header() {
        byte[] header = new byte[HEADER_LENGTH];
        Arrays.fill(header, (byte) 0xFF);
        ByteBuffer.wrap(header)
                .put(1, "RenLib".getBytes(StandardCharsets.US_ASCII))
                .put(VERSION_AT, new byte[] {MAJOR_VERSION, MINOR_VERSION});
        return header;
    }

    static boolean hasHeader(byte[] bytes) {
        return bytes.length >= VERSION_AT && Arrays.equals(bytes, 0, VERSION_AT, header(), 0, VERSION_AT);
    }

    /** The high half of the byte is the row from 0 at the top; the low half is the column from 1. */
    static Optional<Point> point(int code) {
        int x = code % 16 - 1;
        int y = code / 16;
        return GRID.contains(x, y) ? Optional.of(GRID.point(x, y)) : Optional.empty();
    }

    static int code(Point point) {
        return 16 * GRID.y(point) + GRID.x(point) + 1;
    }

    static void requireSize(GameRecord game, FileType type) throws FormatException {
        if (game.size() != GRID.size()) {
            throw new FormatException(tr(
                    "A .{0} file holds only 15x15 games, and this one is {1}x{1}.",
                    type.extensions().get(0), game.size()));
        }
    }
}
