package gomoku.records.piskvork;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.format.FormatException;
import gomoku.api.record.Node;
import gomoku.records.text.Words;
import gomoku.records.tree.Grid;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The block of "x,y,ms" rows that .psq and .rec share, and the rows after it. */
final class MoveBlock {
    /** A move as the file has it. */
    private record Entry(int x, int y, Optional<Duration> spent) {}

    private static final int FAR_OFF_THE_BOARD = 999;

    private final List<Entry> entries = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Row> rest;

    /**
     * Reads the moves that the rows begin with, after any column headings.
     *
     * @param origin the number of the first column and of the top row
     */
    MoveBlock(List<Row> all, int origin) {
        int first = all.size() > 1
                        && all.get(0).isText()
                        && !Row.PERSON.matcher(all.get(0).text()).lookingAt()
                        && isHeading(all.get(0).text())
                ? 1
                : 0;
        int end = first;
        while (end < all.size() && all.get(end).isMove()) {
            end++;
        }
        List<Row> moves = all.subList(first, end);
        int skipped = isNumbered(moves) ? 1 : 0;
        moves.forEach(row ->
                entries.add(entry(row.numbers().subList(skipped, row.numbers().size()), origin)));
        List<Row> after = all.subList(end, all.size());
        boolean timed = moves.isEmpty() || moves.get(0).numbers().size() > 2;
        if (isDamage(after, origin, row -> timed ? row.numbers().size() > 2 : row.isMove())) {
            Row bad = after.get(0);
            warnings.add(Words.stop(
                    entries.size() + 1,
                    bad.line().place(),
                    tr("{0} is not a move, such as 8,8,0.", Words.quote(bad.text()))));
        }
        rest = warnings.isEmpty() ? after : List.of();
    }

    /** The rows after the last move; none if the moves broke off. */
    List<Row> rest() {
        return rest;
    }

    /** The warnings, for a game that has a move to show. */
    List<String> warnings() throws FormatException {
        if (entries.isEmpty() && !warnings.isEmpty()) {
            throw new FormatException(warnings.get(0));
        }
        return warnings;
    }

    Colour toMove() {
        return entries.size() % 2 == 0 ? Colour.BLACK : Colour.WHITE;
    }

    boolean beginsAt(int x, int y) {
        return !entries.isEmpty() && entries.get(0).x() == x && entries.get(0).y() == y;
    }

    boolean fit(Grid grid) {
        return entries.stream().allMatch(entry -> grid.contains(entry.x(), entry.y()));
    }

    Node tree(Grid grid) {
        List<Node> line = new ArrayList<>(List.of(Node.EMPTY));
        Colour colour = Colour.BLACK;
        for (Entry entry : entries) {
            Node node = grid.node(grid.place(grid.point(entry.x(), entry.y())), colour);
            line.add(entry.spent().map(node::withSpent).orElse(node));
            colour = colour.other();
        }
        return Node.chain(line);
    }

    private static Entry entry(List<Long> numbers, int origin) {
        Optional<Duration> spent = numbers.stream()
                .skip(2)
                .findFirst()
                .filter(millis -> millis > 0)
                .map(Duration::ofMillis);
        return new Entry(coordinate(numbers.get(0)) - origin, coordinate(numbers.get(1)) - origin, spent);
    }

    private static int coordinate(long number) {
        return (int) Math.max(-FAR_OFF_THE_BOARD, Math.min(FAR_OFF_THE_BOARD, number));
    }

    private static boolean isHeading(String text) {
        return Words.plain(text).matches("(?:\\w+\\W+)?(?:x|col\\w*)\\W+(?:y|row)(?:\\W.*)?");
    }

    private static boolean isNumbered(List<Row> moves) {
        return IntStream.range(0, moves.size())
                .allMatch(i -> moves.get(i).numbers().size() > 3
                        && moves.get(i).numbers().get(0) == i + 1);
    }

    /** The moves end at a row that was meant to be one, or that more of them follow. */
    private static boolean isDamage(List<Row> after, int origin, Predicate<Row> isLikeTheMoves) {
        if (after.isEmpty()) {
            return false;
        }
        Row first = after.get(0);
        // In a .psq file, a code other than -1 comes only after the names, though a name may be a number.
        boolean areNames =
                after.size() > 2 && after.get(2).isCode() && !after.get(1).isMove();
        boolean looksLikeMove =
                first.isCode() ? first.numbers().get(0) > 0 && origin == 1 && !areNames : first.resemblesMove();
        return (looksLikeMove && League.in(first).isEmpty())
                || (after.size() > 1 && isLikeTheMoves.test(after.get(1)))
                || after.stream().filter(isLikeTheMoves).count() > 1;
    }
}
