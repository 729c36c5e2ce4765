package gomoku.lab.book;

import gomoku.ai.minimax.book.PositionBook;
import gomoku.ai.minimax.book.PositionBook.KnownMove;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.rules.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Picks the swap starts that deserve long preparation: those that are level, but where the likeliest moves go wrong.
 * They are searched the most deeply, which makes the engine prefer them.
 */
record MainStarts(PositionBook book, RuleSet rules) {
    private static final int ONE_IN = 8;
    private static final int LEVEL = Evaluation.UNIT / 8;
    private static final double LEAST_CHANCE = 0.015;

    /** The book's starts, dealt into groups that each have the sharpest first. */
    List<List<Position>> groups() {
        List<Position> starts = new ArrayList<>(starts());
        starts.sort(Comparator.comparingDouble(start -> -sharpness(start)));
        int count = (starts.size() + ONE_IN - 1) / ONE_IN;
        return IntStream.range(0, count)
                .mapToObj(group -> IntStream.iterate(group, i -> i < starts.size(), i -> i + count)
                        .mapToObj(starts::get)
                        .toList())
                .toList();
    }

    /** Prepares the first of a group that a search of so many nodes still finds level. */
    static void prepareOne(BookBatch batch, List<Position> group, int nodes) {
        var lines = new PreparedLines(batch, nodes / SwapStarts.ANSWER_SHARE, LEAST_CHANCE);
        for (Position start : group) {
            if (lines.addIfLevel(start, nodes, LEVEL)) {
                return;
            }
        }
    }

    /** The positions of three stones that have a prepared answer. */
    private List<Position> starts() {
        List<Position> positions = List.of(BookBatch.EMPTY_BOARD);
        for (int stone = 0; stone < 3; stone++) {
            Map<Long, Position> next = new TreeMap<>();
            for (Position position : positions) {
                for (KnownMove move : book.moves(rules.id(), position)) {
                    Position after = BookBatch.after(position, move.point());
                    if (stone < 2 || move.entry().rankedMoves() > 0) {
                        next.putIfAbsent(PositionKey.of(rules.id(), after).hash(), after);
                    }
                }
            }
            positions = List.copyOf(next.values());
        }
        return positions;
    }

    /** What the known fourth moves lose on average, and the fifth moves after the best of them. */
    private double sharpness(Position start) {
        List<KnownMove> fourths = book.moves(rules.id(), start);
        return meanLoss(fourths)
                + meanLoss(book.moves(
                        rules.id(), BookBatch.after(start, fourths.get(0).point())));
    }

    private static double meanLoss(List<KnownMove> bestFirst) {
        return bestFirst.stream()
                .mapToInt(move ->
                        Math.abs(move.entry().score() - bestFirst.get(0).entry().score()))
                .average()
                .orElse(0);
    }
}
