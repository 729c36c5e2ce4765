package gomoku.lab.book;

import gomoku.ai.minimax.book.BookEntry;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Works out one of the 26 openings: all fourth moves briefly, and then ever fewer of the most level ones. */
final class RenjuTheory {
    /** Taraguchi's central 7x7 square, which also holds nearly all that is played under the other rules. */
    private static final int FOURTH_REACH = 3;

    private static final int FIRST_PASS_SHARE = 25;

    /** A search of this share of the nodes, for up to so many moves that are no further than this from level. */
    private record Deepening(int share, int moves, int imbalance) {}

    private static final List<Deepening> LATER_PASSES =
            List.of(new Deepening(6, 16, 3 * Evaluation.UNIT / 2), new Deepening(1, 5, Evaluation.UNIT));

    /** Even in an opening that Black wins, White has to play something. */
    private static final int FEWEST_MOVES = 3;

    /** Where the count is fixed, as under RIF, White simply wants the strongest fourth move against it. */
    private static final int FIXED_OFFERS = 2;

    private RenjuTheory() {}

    /** @param nodes those of the last pass, for each fourth move */
    static void add(BookBatch batch, Position opening, int nodes) {
        Point centre = opening.board().centre();
        List<Point> square = opening.board().vacantPoints().stream()
                .filter(point -> point.distanceTo(centre) <= FOURTH_REACH)
                .toList();
        List<FourthMove> fourths = batch.distinct(opening, square).stream()
                .map(point -> new FourthMove(batch, BookBatch.after(opening, point)))
                .toList();
        fourths.forEach(fourth -> fourth.deepen(nodes / FIRST_PASS_SHARE));
        List<FourthMove> playable = fourths;
        for (Deepening pass : LATER_PASSES) {
            playable = mostPlayable(playable, pass);
            playable.forEach(fourth -> fourth.deepen(nodes / pass.share()));
        }

        BookEntry best = fourths.stream()
                .map(FourthMove::record)
                .min(Comparator.comparingInt(BookEntry::score))
                .orElseThrow();
        batch.add(opening, new BookEntry(best.score(), best.percent(), best.nodes(), 0));
    }

    private static List<FourthMove> mostPlayable(List<FourthMove> fourths, Deepening pass) {
        long level = fourths.stream()
                .filter(move -> move.imbalance() <= pass.imbalance())
                .count();
        Stream<FourthMove> strongest =
                fourths.stream().min(Comparator.comparingInt(move -> move.score(FIXED_OFFERS))).stream();
        return Stream.concat(strongest, fourths.stream().sorted(Comparator.comparingInt(FourthMove::imbalance)))
                .distinct()
                .limit(Math.max(FEWEST_MOVES, Math.min(level, pass.moves())))
                .toList();
    }
}
