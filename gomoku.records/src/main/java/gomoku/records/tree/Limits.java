package gomoku.records.tree;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.format.FormatException;
import gomoku.records.text.Words;

/** The most that one file may hold. */
public final class Limits {
    public static final int BYTES = 512 << 20;
    public static final int NODES = 50_000_000;
    public static final int LINES = 2_000_000;
    public static final int GAMES = 1_000_000;

    private Limits() {}

    public static void checkBytes(long count) throws FormatException {
        if (count > BYTES) {
            throw new FormatException(tr("The file is larger than the limit of {0} MB.", BYTES >> 20));
        }
    }

    public static void checkUnpacked(long bytes) throws FormatException {
        if (bytes > BYTES) {
            throw new FormatException(tr("The archive unpacks to more than the limit of {0} MB.", BYTES >> 20));
        }
    }

    public static void checkFiles(int count) throws FormatException {
        if (count > GAMES) {
            throw new FormatException(tr("The archive holds more than the limit of {0} files.", Words.number(GAMES)));
        }
    }

    public static void checkNodes(long count) throws FormatException {
        if (count > NODES) {
            throw new FormatException(tr("The file holds more than the limit of {0} nodes.", Words.number(NODES)));
        }
    }

    /** For the formats that are read line by line. */
    public static void checkLines(long count) throws FormatException {
        if (count > LINES) {
            throw new FormatException(tr("The file holds more than the limit of {0} lines.", Words.number(LINES)));
        }
    }

    public static void checkGames(int count) throws FormatException {
        if (count > GAMES) {
            throw new FormatException(tr("The file holds more than the limit of {0} games.", Words.number(GAMES)));
        }
    }

    public static boolean isSize(int size) {
        return size >= Board.MIN_SIZE && size <= Board.MAX_SIZE;
    }

    /** What {@link #isSize} accepts, in words. */
    public static String sizes() {
        return tr("a square board of {0} to {1} lines", Board.MIN_SIZE, Board.MAX_SIZE);
    }
}
