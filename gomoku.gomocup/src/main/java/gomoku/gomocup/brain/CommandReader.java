package gomoku.gomocup.brain;

import gomoku.api.board.Board;
import gomoku.gomocup.protocol.LineReader;
import gomoku.gomocup.protocol.ProtocolLine;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Groups a manager's lines into commands. The lines that belong to an unsupported command are dropped. */
final class CommandReader {
    private static final int MOST_ENTRIES = 2 * Board.MAX_SIZE * Board.MAX_SIZE;
    private static final ProtocolLine END = ProtocolLine.of("END");

    private static final Pattern LIST_LINE = Pattern.compile("-?\\d+ ?,.*|DONE");

    /** Yixin-Board's commands whose next line is the name of a file. */
    private static final Pattern WITH_FILE =
            Pattern.compile("YX(SETDATABASE|HASH(DUMP|LOAD)|DB(TO\\w+|MERGE|SPLIT)|\\w+TODB)");

    /** Its one command with a text in quotes, which may run over several lines. */
    private static final String WITH_TEXT = "YXEDITTEXTDATABASE";

    private static final int LONGEST_TEXT = 4096;

    private final LineReader lines;
    private Optional<ProtocolLine> pushedBack = Optional.empty();
    private boolean afterUnknown;

    CommandReader(InputStream in) {
        lines = new LineReader(in);
    }

    /** Waits for the next command. The end of the input reads as {@code END}. */
    ManagerCommand next() {
        ProtocolLine line = nextLine();
        while (afterUnknown && LIST_LINE.matcher(line.toString()).matches()) {
            line = nextLine();
        }
        Keyword keyword = Keyword.of(line);
        afterUnknown = keyword == Keyword.UNKNOWN;
        if (WITH_FILE.matcher(line.word()).matches()) {
            nextLine();
        } else if (line.word().equals(WITH_TEXT)) {
            skipQuoted(line.rest());
        }
        Optional<List<String>> entries = keyword.hasList() ? readList(line.rest()) : Optional.empty();
        return new ManagerCommand(keyword, line, entries, System.nanoTime());
    }

    /** Turns "7, 7, 1", which people type, into the "7,7,1" that managers send. */
    static String withoutSpaces(String text) {
        return text.replace(" ,", ",").replace(", ", ",");
    }

    private Optional<List<String>> readList(String firstLine) {
        List<String> entries = new ArrayList<>();
        for (String text = firstLine; ; ) {
            for (String entry : withoutSpaces(text).split(" ", -1)) {
                if (entry.equalsIgnoreCase("DONE")) {
                    return Optional.of(entries);
                }
                // A longer list must repeat a point.
                if (!entry.isEmpty() && entries.size() <= MOST_ENTRIES) {
                    entries.add(ProtocolLine.excerpt(entry));
                }
            }
            ProtocolLine line = nextLine();
            if (Keyword.of(line) != Keyword.UNKNOWN || line.word().startsWith("YX")) {
                pushedBack = Optional.of(line);
                return Optional.empty();
            }
            text = line.toString();
        }
    }

    private void skipQuoted(String firstLine) {
        StringBuilder text = new StringBuilder(firstLine);
        while (text.length() < LONGEST_TEXT
                && text.toString().replaceAll("\\\\.|[^\"]", "").length() % 2 == 1) {
            text.append(' ').append(nextLine());
        }
    }

    private ProtocolLine nextLine() {
        Optional<ProtocolLine> line = pushedBack;
        pushedBack = Optional.empty();
        try {
            return line.isPresent()
                    ? line.get()
                    : lines.next().map(ProtocolLine::of).orElse(END);
        } catch (IOException brokenPipe) {
            return END;
        }
    }
}
