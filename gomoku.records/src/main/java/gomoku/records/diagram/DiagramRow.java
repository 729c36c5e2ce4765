package gomoku.records.diagram;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.format.FormatException;
import gomoku.records.text.TextLine;
import gomoku.records.text.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of text that draws one row of a board.
 *
 * @param label the row's number, or 0 if it has none
 * @param cells a character for each point
 */
record DiagramRow(TextLine line, int label, String cells) {
    private static final String BLACK = "●⚫•x";
    private static final String WHITE = "○〇◯⚪o";
    private static final String VACANT = "┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛┯┠┨┷╔╤╗╟╢╚╧╝+.·・十";
    private static final Pattern LABELLED = Pattern.compile("([0-9]{1,2})?+(.*?)[0-9]{0,2}");

    /** What stands between the points or around the board, and the brackets around a last move. */
    private static final Pattern SPACING = Pattern.compile("[\\s─━═│┃║|()\\[\\]\\-,;\"\\uFE0F]");

    private static final int LONGEST = 200;

    /** Empty unless most of the line's characters are stones and crossings. */
    static Optional<DiagramRow> of(TextLine line) {
        if (line.text().length() > LONGEST) {
            return Optional.empty();
        }
        Matcher parts =
                LABELLED.matcher(SPACING.matcher(Words.plain(line.text())).replaceAll(""));
        String cells = parts.matches() ? parts.group(2) : "";
        long known = cells.chars().filter(DiagramRow::isKnown).count();
        return known >= Board.MIN_SIZE - 1 && 3 * known >= 2L * cells.length()
                ? Optional.of(
                        new DiagramRow(line, parts.group(1) == null ? 0 : Integer.parseInt(parts.group(1)), cells))
                : Optional.empty();
    }

    boolean hasStones() {
        return cells.chars().anyMatch(cell -> (BLACK + WHITE).indexOf(cell) >= 0);
    }

    Optional<Colour> stoneAt(int column) throws FormatException {
        char cell = cells.charAt(column);
        if (!isKnown(cell)) {
            throw new FormatException(tr(
                    "At {0}: {1} is neither a stone nor an empty point.",
                    line.place(), Words.quote(String.valueOf(cell))));
        }
        return VACANT.indexOf(cell) >= 0
                ? Optional.empty()
                : Optional.of(BLACK.indexOf(cell) >= 0 ? Colour.BLACK : Colour.WHITE);
    }

    private static boolean isKnown(int cell) {
        return VACANT.indexOf(cell) >= 0 || BLACK.indexOf(cell) >= 0 || WHITE.indexOf(cell) >= 0;
    }
}
