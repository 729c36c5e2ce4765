package gomoku.lab.book;

import gomoku.ai.minimax.book.BookEntry;
import gomoku.ai.minimax.book.PositionBook;
import gomoku.ai.minimax.play.Searchers;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.ai.AiOptions;
import gomoku.api.analysis.DistinctMoves;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.rules.RuleSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One part of the book in the making, with an engine of its own, so that its entries depend on no other part. */
final class BookBatch {
    static final Position EMPTY_BOARD = Position.empty(15);

    private final RuleSet rules;
    private final Searcher searcher;
    private final Map<Long, BookEntry> entries = new HashMap<>();

    BookBatch(RuleSet rules) {
        this.rules = rules;
        searcher = Searchers.of(rules, EMPTY_BOARD.board().size(), AiOptions.DEFAULT);
    }

    static Position after(Position position, List<Point> stones) {
        Position end = position;
        for (Point stone : stones) {
            end = after(end, stone);
        }
        return end;
    }

    static Position after(Position position, Point stone) {
        return position.after(Move.at(position.toMove(), stone));
    }

    /** The verdict of a line that was found in that position, from so many nodes. */
    static BookEntry entry(Position position, PvLine line, long nodes) {
        boolean black = position.toMove() == Colour.BLACK;
        int percent = (int) Math.round(100 * line.winRate());
        return new BookEntry(black ? line.score() : -line.score(), black ? percent : 100 - percent, (int) nodes, 0);
    }

    /** Leaves out the points that only mirror an earlier one. */
    List<Point> distinct(Position position, List<Point> points) {
        return DistinctMoves.ranked(rules, position, points);
    }

    List<PvLine> search(Position position, SearchRequest request) {
        return searcher.search(position, request);
    }

    BookEntry evaluate(Position position, int nodes) {
        return entry(
                position, search(position, new SearchRequest().nodes(nodes)).get(0), nodes);
    }

    void add(Position position, BookEntry entry) {
        entries.merge(PositionKey.of(rules.id(), position).hash(), entry, BookEntry::orDeeper);
    }

    void evaluateAndAdd(Position position, int nodes) {
        add(position, evaluate(position, nodes));
    }

    byte[] bytes() {
        return PositionBook.of(entries).bytes();
    }
}
