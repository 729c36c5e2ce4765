package gomoku.lab.book;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.book.BookEntry;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.api.board.Position;
import java.util.List;

/**
 * Prepares a start as its proposer would, who may be given either colour: the best answers to the opponent's likeliest
 * moves, for as long as the game is likely to go that way.
 *
 * @param nodes those for each answer
 * @param leastChance a position that is less likely than this gets no answer
 */
record PreparedLines(BookBatch batch, int nodes, double leastChance) {
    /** A guess at how often the opponent plays a short search's first, second and third choice. */
    private static final List<Double> CHANCES = List.of(0.55, 0.25, 0.1);

    private static final int SHORT_SEARCH_SHARE = 8;

    /** Adds the start and its lines unless a search of so many nodes finds it too far from level, and says whether it did. */
    boolean addIfLevel(Position start, int startNodes, int mostImbalance) {
        PvLine best = best(start, startNodes);
        if (Math.abs(best.score()) > mostImbalance) {
            return false;
        }
        answer(start, best, startNodes, 1);
        expect(start, 1);
        return true;
    }

    private void answer(Position position, PvLine best, int spent, double chance) {
        BookEntry entry = BookBatch.entry(position, best, spent);
        batch.add(position, new BookEntry(entry.score(), entry.percent(), spent, 1));
        Position next = BookBatch.after(position, Cells.point(best.move()));
        // Fewer nodes, so that a search of that position itself takes its place.
        batch.add(next, BookBatch.entry(position, best, spent / 2));
        if (!Score.isProved(best.score())) {
            expect(next, chance);
        }
    }

    private void expect(Position position, double chance) {
        int likely = (int)
                CHANCES.stream().filter(each -> each * chance >= leastChance).count();
        if (likely == 0) {
            return;
        }
        List<PvLine> replies =
                batch.search(position, new SearchRequest().lines(likely).nodes(nodes / SHORT_SEARCH_SHARE));
        for (int rank = 0; rank < replies.size(); rank++) {
            Position next =
                    BookBatch.after(position, Cells.point(replies.get(rank).move()));
            answer(next, best(next, nodes), nodes, chance * CHANCES.get(rank));
        }
    }

    private PvLine best(Position position, int most) {
        return batch.search(position, new SearchRequest().nodes(most)).get(0);
    }
}
