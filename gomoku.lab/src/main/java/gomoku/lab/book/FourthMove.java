package gomoku.lab.book;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.book.BookEntry;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.negotiation.Nearness;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A position after renju's fourth move, and the ranking of Black's fifth moves in it. */
final class FourthMove {
    /** As many as any protocol asks for. */
    private static final int RANKED = 12;

    /** The most that White may ask for under Soosyrv-8, the commonest rule. */
    private static final int USUAL_OFFERS = 8;

    private static final int REACH = 3;

    /** A fifth move beyond one of these scores is won or lost for Black, and is not searched again. */
    private static final int WON = 5 * Evaluation.UNIT / 2;

    private static final int LOST = -Evaluation.UNIT;

    private record Fifth(Point point, BookEntry entry) {
        int score() {
            return entry.score();
        }
    }

    private final BookBatch batch;
    private final Position position;
    private List<Fifth> fifths = List.of();
    private int nodes;

    FourthMove(BookBatch batch, Position position) {
        this.batch = batch;
        this.position = position;
    }

    /** Ranks the fifth moves that are still in doubt again, with one more line in case another has been overlooked. */
    void deepen(int more) {
        List<Fifth> won = fifths.stream().filter(fifth -> fifth.score() > WON).toList();
        long alive = fifths.stream().filter(fifth -> fifth.score() > LOST).count();
        int lines = (int) (fifths.isEmpty() ? RANKED : Math.min(RANKED, alive + 1)) - won.size();
        if (lines == 0) {
            return;
        }
        List<Point> among = new ArrayList<>(batch.distinct(
                position,
                Nearness.within(REACH, position.board(), position.board().vacantPoints())));
        won.forEach(fifth -> among.remove(fifth.point()));
        List<Fifth> found = new ArrayList<>();
        for (PvLine line : batch.search(
                position, new SearchRequest().among(among).lines(lines).nodes(more))) {
            found.add(new Fifth(Cells.point(line.move()), BookBatch.entry(position, line, more / lines)));
        }
        // A move that has dropped out of the lines is no better than the last of them.
        Fifth last = found.stream().min(Comparator.comparingInt(Fifth::score)).orElseThrow();
        List<Fifth> all = new ArrayList<>(found);
        fifths.stream()
                .filter(old -> found.stream().noneMatch(fresh -> fresh.point().equals(old.point())))
                .map(old -> won.contains(old) || old.score() < last.score() ? old : capped(old, last))
                .forEach(all::add);
        all.sort(Comparator.comparingInt(fifth -> -fifth.score()));
        fifths = all.subList(0, RANKED);
        nodes += more;
    }

    private static Fifth capped(Fifth old, Fifth most) {
        return new Fifth(
                old.point(),
                new BookEntry(most.score(), most.entry().percent(), old.entry().nodes(), 0));
    }

    /** How far from level the game is with the count that suits this move best. */
    int imbalance() {
        return fifths.stream()
                .limit(USUAL_OFFERS)
                .mapToInt(fifth -> Math.abs(fifth.score()))
                .min()
                .orElseThrow();
    }

    /** The score of the worst of so many offers. */
    int score(int offers) {
        return fifths.get(offers - 1).score();
    }

    /** Adds this position and its fifth moves to the batch, and returns its own entry. */
    BookEntry record() {
        fifths.forEach(fifth -> batch.add(BookBatch.after(position, fifth.point()), fifth.entry()));
        BookEntry best = fifths.get(0).entry();
        var entry = new BookEntry(best.score(), best.percent(), nodes, RANKED);
        batch.add(position, entry);
        return entry;
    }
}
