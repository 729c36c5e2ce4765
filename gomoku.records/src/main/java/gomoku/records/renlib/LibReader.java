package gomoku.records.renlib;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.records.text.RuleNames;
import gomoku.records.text.Words;
import gomoku.records.tree.Limits;
import gomoku.records.tree.TreeBuilder;
import gomoku.support.Encodings;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Reads a library. A first pass counts the nodes and gathers the text, whose character set is not stored. */
final class LibReader {
    private static final int NODES_PER_REPORT = 1024;

    // Old comments are in seven-bit Swedish.
    private static final String SEVEN_BIT_LETTERS = "}{|][\\";
    private static final String SWEDISH_LETTERS = "åäöÅÄÖ";

    private final RecordFormat.Reading file;
    private final byte[] bytes;
    private final TreeBuilder tree = new TreeBuilder(Node.EMPTY);

    /** The depths of the nodes that have another child to come. */
    private final Deque<Integer> forks = new ArrayDeque<>();

    private Charset charset = StandardCharsets.UTF_8;
    private boolean anyLineEnded;
    private boolean complete;

    LibReader(RecordFormat.Reading file) {
        this.file = file;
        this.bytes = file.bytes();
    }

    void read() throws FormatException {
        checkHeader();
        survey();
        List<String> warnings = readNodes().stream().toList();
        Node root = tree.build();
        if (root.children().isEmpty() && !warnings.isEmpty()) {
            throw new FormatException(warnings.get(0));
        }
        file.add(GameRecord.builder(Lib.GRID.size(), "").root(root).build(), RuleNames.OF_RENJU_PROGRAMS, warnings);
    }

    private void checkHeader() throws FormatException {
        if (!Lib.hasHeader(bytes)) {
            if (LibEntries.isHeaderless(bytes)) {
                return;
            }
            throw new FormatException(tr("No game was found in it. It does not begin as a RenLib library does."));
        }
        if (bytes.length < Lib.HEADER_LENGTH) {
            throw new FormatException(tr("At byte {0}: The file ends inside RenLib's header.", bytes.length));
        }
        int major = Byte.toUnsignedInt(bytes[Lib.VERSION_AT]);
        int minor = Byte.toUnsignedInt(bytes[Lib.VERSION_AT + 1]);
        if (major > Lib.MAJOR_VERSION || (major == Lib.MAJOR_VERSION && minor > Lib.MINOR_VERSION)) {
            throw new FormatException(tr(
                    "It has version {0}.{1} of RenLib's format, which is newer than {2}.{3}, the latest that can be read.",
                    major, minor, Lib.MAJOR_VERSION, Lib.MINOR_VERSION));
        }
    }

    private void survey() throws FormatException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        LibEntries entries = new LibEntries(bytes);
        int nodes = 0;
        for (Optional<LibEntries.Entry> next = entries.next(); next.isPresent(); next = entries.next()) {
            if (++nodes % NODES_PER_REPORT == 0) {
                file.progress(0);
            }
            Limits.checkNodes(nodes);
            gather(
                    next.get().has(Lib.OLD_COMMENT)
                            ? LibEntries.Span.NONE
                            : next.get().comment(),
                    text);
            gather(next.get().boardText(), text);
        }
        charset = Encodings.narrow(text.toByteArray(), Optional.empty());
    }

    private void gather(LibEntries.Span span, ByteArrayOutputStream text) {
        if (span.to() > span.from()) {
            text.write(bytes, span.from(), span.to() - span.from());
            text.write('\n');
        }
    }

    /** Returns the warning, if the file goes wrong. */
    private Optional<String> readNodes() throws FormatException {
        LibEntries entries = new LibEntries(bytes);
        for (int number = 0; !complete; number++) {
            if (number % NODES_PER_REPORT == 0) {
                file.progress((double) entries.offset() / bytes.length);
            }
            Optional<LibEntries.Entry> next = entries.next();
            if (next.isEmpty()) {
                // A single position is saved without an end to its line.
                boolean whole = !anyLineEnded && entries.onlyPaddingIsLeft();
                return whole ? Optional.empty() : stop(entries.offset(), tr("The file ends before the library does."));
            }
            LibEntries.Entry entry = next.get();
            if (entry.point() != Lib.NO_POINT && Lib.point(entry.point()).isEmpty()) {
                return stop(entry.offset(), tr("The byte {0} is not a point.", "%02X".formatted(entry.point())));
            }
            add(entry, number == 0 && entry.point() == Lib.NO_POINT);
        }
        return entries.onlyPaddingIsLeft()
                ? Optional.empty()
                : Optional.of(tr("The library ends at byte {0}; the rest of the file is left out.", entries.offset()));
    }

    private void add(LibEntries.Entry entry, boolean root) {
        Optional<Point> point = Lib.point(entry.point());
        if (entry.has(Lib.SIBLING_FOLLOWS) && !root) {
            forks.push(tree.depth());
        }
        String label = text(entry.boardText());
        if (point.isPresent() && !label.isEmpty()) {
            tree.mark(Mark.label(point.get(), label));
        }
        if (point.isPresent() && entry.has(Lib.MARK)) {
            tree.mark(Mark.of(point.get(), Lib.MARK_SHAPE));
        }
        boolean onlyCarriesText = entry.has(Lib.NO_MOVE) && entry.has(Lib.NO_CHILD);
        if (!root && !onlyCarriesText) {
            Colour colour = tree.depth() % 2 == 0 ? Colour.BLACK : Colour.WHITE;
            tree.add(Lib.GRID.node(point.map(Lib.GRID::place).orElse(Action.PASS), colour));
        }
        if (entry.has(Lib.COMMENT | Lib.OLD_COMMENT)) {
            tree.comment(comment(entry));
        }
        if (entry.has(Lib.NO_CHILD)) {
            anyLineEnded = true;
            complete = forks.isEmpty();
            tree.returnTo(complete ? 0 : forks.pop());
        }
    }

    private String comment(LibEntries.Entry entry) {
        String text = entry.has(Lib.OLD_COMMENT) ? oldText(entry.comment()) : text(entry.comment());
        String lines = text.indexOf(Lib.COMMENT_DIVIDER) == 0 ? text.substring(1) : text;
        return Encodings.unixLines(lines.replace(Lib.COMMENT_DIVIDER, '\n'));
    }

    private String text(LibEntries.Span span) {
        return span.to() == span.from() ? "" : new String(bytes, span.from(), span.to() - span.from(), charset);
    }

    private String oldText(LibEntries.Span span) {
        StringBuilder text = new StringBuilder();
        for (int at = span.from(); at < span.to(); at++) {
            char c = (char) (bytes[at] & 0x7F);
            int swedish = SEVEN_BIT_LETTERS.indexOf(c);
            text.append(swedish < 0 ? c : SWEDISH_LETTERS.charAt(swedish));
        }
        return text.toString();
    }

    private Optional<String> stop(int offset, String cause) {
        return Optional.of(Words.stop(tree.depth() + 1, tr("byte {0}", offset), cause));
    }
}
