package gomoku.records.piskvork;

import gomoku.api.board.Board;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.records.text.TextLine;
import gomoku.records.text.Words;
import gomoku.records.tree.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line of a .psq or .rec file, with its numbers if it is a move or a code. Spreadsheets may have been at it. */
record Row(TextLine line, String text, List<Long> numbers) {
    private static final int ROWS_TO_RECOGNISE = 200;

    /** Piskvork's word for a player who is not an engine. */
    static final Pattern PERSON = Pattern.compile("(?i)homo-[12](?: +|$)");

    private static final Pattern TIDY_MOVE = Pattern.compile("([0-9]{1,2}),([0-9]{1,2}),([0-9]{1,9})");
    private static final Pattern SEPARATOR = Pattern.compile("\\s*[,;|:、]\\s*|\\s+");
    private static final Pattern DECORATION = Pattern.compile("[()\\[\\]\"']");
    private static final Pattern PUNCTUATED = Pattern.compile("[0-9.]+ *[,;\t] *[0-9.]+ *[,;\t]");
    private static final Pattern DAMAGED_MOVE =
            Pattern.compile("[-0-9]\\S{0,2} *[,;\t].*|[^,;\t]{0,12}[,;\t] *[0-9]+ *[,;\t] *[0-9]+");
    private static final Pattern MOVE_NUMBER =
            Pattern.compile("#?[0-9]{1,4}(?:[):]|\\.(?!0))(?= *[0-9]+[,;\\s]+[0-9])|[0-9]{1,4}\\s+(?=[0-9]+,[0-9])");
    private static final Pattern BETWEEN_MOVES = Pattern.compile("[\\s;|]+");
    private static final Pattern WHOLE_MOVE = Pattern.compile("[0-9]+,[0-9]+(?:,[0-9]+)?");
    private static final Pattern GROUPED = Pattern.compile("\"([0-9]{1,3})[,. ]([0-9]{3})\"");
    private static final Pattern NUMBER = Pattern.compile("([-+]?[0-9]{1,12})(?:\\.[0-9]*)?(?:ms)?");
    private static final Pattern PADDING = Pattern.compile("^[\"\\s]++|(?<![\",;|\\s])[\",;|\\s]++$");
    private static final int LONGEST_ROW_OF_NUMBERS = 200;

    /** One more than any board holds, so that the referee objects to a list that is cut here. */
    private static final int MOST_MOVES = Board.MAX_SIZE * Board.MAX_SIZE + 1;

    /** Enough rows to recognise the file by. */
    static List<Row> first(RecordFormat.Reading file) {
        return TextLine.in(file.text())
                .limit(ROWS_TO_RECOGNISE)
                .flatMap(Row::in)
                .filter(row -> !row.text.isEmpty())
                .toList();
    }

    static List<Row> all(String text, int firstLine) throws FormatException {
        Limits.checkLines(text.lines().count());
        List<Row> rows = TextLine.in(text, firstLine)
                .flatMap(Row::in)
                .filter(row -> !row.text.isEmpty())
                .limit(Limits.LINES + 1)
                .toList();
        Limits.checkLines(rows.size());
        return rows;
    }

    boolean isMove() {
        return numbers.size() >= 2;
    }

    /** A single number, with which Piskvork tells how the game ended. */
    boolean isCode() {
        return numbers.size() == 1;
    }

    boolean isText() {
        return numbers.isEmpty();
    }

    /** Whether the row has the look of a move, even if it cannot be read as one. */
    boolean resemblesMove() {
        return isMove()
                || (DAMAGED_MOVE.matcher(line.text()).matches()
                        && !PERSON.matcher(text).lookingAt());
    }

    /** A line is one row, unless it lists several whole moves. */
    static Stream<Row> in(TextLine line) {
        Matcher tidy = TIDY_MOVE.matcher(line.text());
        if (tidy.matches()) {
            List<Long> numbers =
                    List.of(Long.valueOf(tidy.group(1)), Long.valueOf(tidy.group(2)), Long.valueOf(tidy.group(3)));
            return Stream.of(new Row(line, line.text(), numbers));
        }
        List<String> parts =
                BETWEEN_MOVES.splitAsStream(line.text()).limit(MOST_MOVES).toList();
        return parts.size() > 1 && parts.stream().allMatch(WHOLE_MOVE.asMatchPredicate())
                ? parts.stream().map(move -> of(new TextLine(line.number(), move)))
                : Stream.of(of(line));
    }

    private static Row of(TextLine line) {
        String text = PADDING.matcher(line.text()).replaceAll("");
        return new Row(line, text, line.text().length() > LONGEST_ROW_OF_NUMBERS ? List.of() : numbers(line.text()));
    }

    private static List<Long> numbers(String text) {
        String plain = GROUPED.matcher(Words.plain(text).replace('−', '-')).replaceAll("$1$2");
        Matcher moveNumber = MOVE_NUMBER.matcher(plain);
        String fields = DECORATION
                .matcher(plain.substring(moveNumber.lookingAt() ? moveNumber.end() : 0))
                .replaceAll(" ")
                .strip();
        List<Long> numbers = new ArrayList<>();
        for (String field : SEPARATOR.split(fields, 0)) {
            Matcher number = NUMBER.matcher(field);
            if (!number.matches()) {
                return pointOnly(numbers, fields);
            }
            numbers.add(Long.parseLong(number.group(1)));
        }
        return numbers;
    }

    /** A bad time or a note after a point does not spoil the move. But "2 1 to Ann" is prose. */
    private static List<Long> pointOnly(List<Long> numbers, String fields) {
        if (numbers.size() < 2 || !PUNCTUATED.matcher(fields).lookingAt()) {
            return List.of();
        }
        return numbers.size() > 2 ? numbers : List.of(numbers.get(0), numbers.get(1), 0L);
    }
}
