package gomoku.lab.book;

import gomoku.ai.minimax.book.BookEntry;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.negotiation.Nearness;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Finds three stones that leave the game level: two at random, and the third by ever deeper searches of ever fewer. */
record SwapStarts(BookBatch batch, Random random) {
    /** The share of the nodes that confirms a start, and that each prepared answer gets. */
    static final int ANSWER_SHARE = 8;

    private static final double LEAST_CHANCE = 0.16;
    private static final int SPREAD = 4;
    private static final int LEVEL = Evaluation.UNIT / 4;

    /** So that the search ends even with too few nodes to find anything level. */
    private static final int MOST_TRIES = 40;

    /** A search gets this share of the nodes, and so many of the most level starts go on. */
    private record Round(int share, int survivors) {}

    private static final List<Round> ROUNDS = List.of(new Round(5_000, 12), new Round(500, 3), new Round(40, 1));
    private static final int SECOND_STONE_SHARE = 100;

    private record Start(Position position, BookEntry entry) {
        int imbalance() {
            return Math.abs(entry.score());
        }
    }

    void addOne(int nodes) {
        var lines = new PreparedLines(batch, nodes / ANSWER_SHARE, LEAST_CHANCE);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Position two = withAnyStone(withAnyStone(BookBatch.EMPTY_BOARD));
            Start quick = mostLevel(two, nodes);
            if (quick.imbalance() <= LEVEL && lines.addIfLevel(quick.position(), lines.nodes(), LEVEL)) {
                batch.evaluateAndAdd(two, nodes / SECOND_STONE_SHARE);
                return;
            }
        }
    }

    private Start mostLevel(Position two, int nodes) {
        List<Position> field =
                near(two).stream().map(point -> BookBatch.after(two, point)).toList();
        List<Start> best = List.of();
        for (Round round : ROUNDS) {
            best = field.stream()
                    .map(position -> evaluated(position, nodes / round.share()))
                    .sorted(Comparator.comparingInt(Start::imbalance))
                    .limit(round.survivors())
                    .toList();
            field = best.stream().map(Start::position).toList();
        }
        return best.get(0);
    }

    private Start evaluated(Position position, int nodes) {
        return new Start(position, batch.evaluate(position, nodes));
    }

    private Position withAnyStone(Position position) {
        List<Point> points = near(position);
        return BookBatch.after(position, points.get(random.nextInt(points.size())));
    }

    private List<Point> near(Position position) {
        return batch.distinct(
                position,
                Nearness.within(SPREAD, position.board(), position.board().vacantPoints()));
    }
}
