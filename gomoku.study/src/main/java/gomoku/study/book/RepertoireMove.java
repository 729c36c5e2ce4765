package gomoku.study.book;

import gomoku.api.board.Point;
import gomoku.api.record.Node;
import gomoku.study.trees.TreeWalk;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A move that a library has, on the board that was asked about.
 *
 * @param node the move in the library's tree, with what follows it there
 * @param key {@link Repertoire#keyOf} the position that it leads to
 */
public record RepertoireMove(Point point, String label, MoveVerdict verdict, Node node, long key) {
    private static final int MOST_COUNTED = 1000;

    /** Grows with the analysis that follows, since authors spend that on the moves that matter. */
    public double weight() {
        TreeWalk walk = new TreeWalk(node, List.of());
        int nodes = 1;
        while (nodes < MOST_COUNTED && walk.next()) {
            nodes++;
        }
        return Math.sqrt(nodes);
    }

    /** Draws one of at least one move, by weight. */
    public static RepertoireMove draw(List<RepertoireMove> moves, RandomGenerator chance) {
        double[] weights = moves.stream().mapToDouble(RepertoireMove::weight).toArray();
        double left = chance.nextDouble(Arrays.stream(weights).sum());
        int index = 0;
        while (index < weights.length - 1 && left >= weights[index]) {
            left -= weights[index++];
        }
        return moves.get(index);
    }
}
