package gomoku.records.diagram;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.records.text.Mentions;
import gomoku.records.text.RuleNames;
import gomoku.records.text.TextLine;
import gomoku.records.text.Words;
import gomoku.records.tree.Limits;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the diagrams of a text. A title may name the side to move for a run of them, and answers may follow the run. */
final class DiagramReader {
    private static final int LINES_TO_RECOGNISE = 400;
    private static final Pattern SIDE =
            Pattern.compile("([黑黒白])[方棋子]?(?:先|番)|(black|white) (?:to (?:move|play|win)|first)");
    private static final Pattern COLUMN_LETTERS = Pattern.compile("\\W*a\\W*b\\W*c\\W*d\\W*e[\\Wf-z]*");
    private static final Pattern ANSWER =
            Pattern.compile("[0-9]{1,4}\\W{0,3}[a-y][0-9].*|\\W*(?:解答|答案|answers?|solutions?)\\W*");

    /** One diagram, with what the text around it says. Its warnings are complete when the next one begins. */
    private record Diagram(
            List<DiagramRow> rows,
            String title,
            Optional<Colour> toMove,
            List<String> ruleHints,
            List<String> warnings) {}

    private final RecordFormat.Reading file;
    private final List<DiagramRow> rows = new ArrayList<>();
    private final List<String> title = new ArrayList<>();
    private Optional<Colour> toMove = Optional.empty();
    private List<String> ruleHints = List.of();
    private List<String> lastWarnings = new ArrayList<>();
    private boolean any;

    DiagramReader(RecordFormat.Reading file) {
        this.file = file;
    }

    /** Whether there are rows enough for a board, one after another, with a stone or a number among them. */
    static boolean hasDiagram(String text) {
        int run = 0;
        boolean telling = false;
        for (TextLine line : TextLine.in(text).limit(LINES_TO_RECOGNISE).toList()) {
            Optional<DiagramRow> row = DiagramRow.of(line);
            run = row.isPresent() ? run + 1 : 0;
            telling = row.isPresent()
                    && (telling || row.get().hasStones() || row.get().label() > 0);
            if (run >= Board.MIN_SIZE && telling) {
                return true;
            }
        }
        return false;
    }

    void read(String text) throws FormatException {
        Limits.checkLines(text.lines().count());
        for (Iterator<TextLine> lines = TextLine.in(text).iterator(); lines.hasNext(); ) {
            TextLine line = lines.next();
            file.progress(0);
            Optional<DiagramRow> row = DiagramRow.of(line);
            if (row.isEmpty() || isComplete()) {
                endDiagram();
            }
            row.ifPresentOrElse(rows::add, () -> readText(line));
        }
        endDiagram();
    }

    private boolean isComplete() {
        return !rows.isEmpty() && rows.size() == rows.get(0).cells().length();
    }

    private void readText(TextLine line) {
        String plain = Words.plain(line.text());
        boolean answer = ANSWER.matcher(plain).matches();
        if ((answer ? Mentions.in(plain).findAny() : Mentions.in(plain).skip(1).findAny()).isPresent()) {
            if (!any) {
                file.warn(Mentions.notRead(line.text()));
            } else if (lastWarnings.isEmpty()) {
                lastWarnings.add(tr("The points after the diagram, from {0}, are not read as moves.", line.place()));
            }
        }
        if (answer || COLUMN_LETTERS.matcher(plain).matches()) {
            return;
        }
        title.add(Printable.words(line.text()));
        Matcher side = SIDE.matcher(plain);
        if (side.find()) {
            toMove = Optional.of(
                    side.group().startsWith("白") || side.group().startsWith("white") ? Colour.WHITE : Colour.BLACK);
        }
        List<String> suggested = plain.length() > 1 ? RuleNames.suggestedBy(plain) : List.of();
        ruleHints = suggested.isEmpty() ? ruleHints : suggested;
    }

    /** A row or two of dots or crosses is an ornament. */
    private void endDiagram() {
        if (rows.size() >= Board.MIN_SIZE || rows.stream().anyMatch(row -> row.label() > 0)) {
            lastWarnings = new ArrayList<>();
            Diagram diagram = new Diagram(List.copyOf(rows), String.join("\n", title), toMove, ruleHints, lastWarnings);
            file.defer(() -> parse(diagram));
            title.clear();
            any = true;
        }
        rows.clear();
    }

    private static ParsedGame parse(Diagram diagram) throws FormatException {
        List<DiagramRow> rows = diagram.rows();
        int size = rows.size();
        boolean numberedDownwards = rows.get(0).label() == 1;
        Map<Colour, List<Point>> stones = Map.of(Colour.BLACK, new ArrayList<>(), Colour.WHITE, new ArrayList<>());
        for (int i = 0; i < size; i++) {
            DiagramRow row = rows.get(i);
            int number = numberedDownwards ? i + 1 : size - i;
            if (row.cells().length() != size || !Limits.isSize(size)) {
                throw new FormatException(tr(
                        "At {0}: The diagram has {1} rows and this one has {2} points, which is not {3}.",
                        row.line().place(), size, row.cells().length(), Limits.sizes()));
            }
            if (row.label() != 0 && row.label() != number) {
                throw new FormatException(tr(
                        "At {0}: Row {1} stands where row {2} should.",
                        row.line().place(), row.label(), number));
            }
            for (int column = 0; column < size; column++) {
                Point point = new Point(column, number - 1);
                row.stoneAt(column).map(stones::get).ifPresent(ofColour -> ofColour.add(point));
            }
        }
        SetUp setUp =
                new SetUp(sorted(stones, Colour.BLACK), sorted(stones, Colour.WHITE), List.of(), diagram.toMove());
        Node root = Node.EMPTY.withSetUp(setUp).withComment(diagram.title());
        if (!diagram.title().isEmpty()) {
            root = root.withProperties(Map.of(
                    "GN", List.of(diagram.title().substring(diagram.title().lastIndexOf('\n') + 1))));
        }
        return ParsedGame.of(GameRecord.builder(size, "").root(root).build(), diagram.ruleHints(), diagram.warnings());
    }

    private static List<Point> sorted(Map<Colour, List<Point>> stones, Colour colour) {
        return stones.getOrDefault(colour, List.of()).stream().sorted().toList();
    }
}
