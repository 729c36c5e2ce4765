package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Layout.HIDDEN;
import static gomoku.ai.minimax.network.Layout.LANES;
import static gomoku.ai.minimax.network.Layout.ONE;
import static gomoku.ai.minimax.network.Layout.POOL_DIVISOR;
import static gomoku.ai.minimax.network.Layout.UNIT;

import gomoku.ai.minimax.board.Board;
import gomoku.ai.minimax.board.Sight;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.eval.Judge;
import java.util.function.Supplier;

/**
 * Runs a {@link Network} on one board. It keeps the pool of each position on the way to the last one that it judged, so
 * a move costs only the cells that it touches, a take-back nothing, and a move that is never judged nothing either.
 */
final class NetworkJudge implements Judge {
    /** What stands for 1 in the taste. A promise then has room in 16 bits for log-odds of 128 either way. */
    private static final int TASTE_UNIT = 8;

    private static final int STRONGEST_TASTE = Short.MAX_VALUE / ONE;

    private final Network network;
    private final Board board;
    private final Supplier<Kernels> fastest;
    private final Sight sight;
    private final short[] pools;
    private final long[] looks;
    private final int[] newLooks = new int[Sight.MOST_CHANGES];
    private final int[] pool = new int[LANES];
    private final int[] hidden = new int[HIDDEN];
    private final int[] sums = new int[LANES];
    private final short[] taste = new short[LANES];
    private long mixedKey = -1;

    NetworkJudge(Network network, Board board, Supplier<Kernels> fastest) {
        this.network = network;
        this.board = board;
        this.fastest = fastest;
        sight = new Sight(board, network.looks);
        pools = new short[(board.mostPlies() + 1) * LANES];
        looks = new long[Math.max(Sight.MOST_CHANGES, board.size() * board.size())];
    }

    @Override
    public int score() {
        int[] head = network.heads[board.toMove()];
        think(head, fastest.get());
        int sum = head[Layout.VALUE_BIAS + Features.situation(board)] * ONE;
        for (int i = 0; i < HIDDEN; i++) {
            sum += hidden[i] * head[Layout.VALUE + i];
        }
        return Math.max(-Evaluation.LIMIT, Math.min(Evaluation.LIMIT, sum / (ONE * UNIT / Evaluation.UNIT)));
    }

    @Override
    public void rate(int[] moves, int count, int[] ratings) {
        Kernels kernels = fastest.get();
        int[] head = network.heads[board.toMove()];
        int pressure = Features.pressure(board);
        think(head, kernels);
        kernels.mix(hidden, head, Layout.TASTE, Layout.TASTE_BIAS + pressure * LANES, ONE, sums);
        for (int lane = 0; lane < LANES; lane++) {
            int liking = rounded(sums[lane], ONE * UNIT / TASTE_UNIT);
            taste[lane] = (short) Math.max(-STRONGEST_TASTE, Math.min(STRONGEST_TASTE, liking));
        }
        for (int i = 0; i < count; i++) {
            looks[i] = sight.looks(moves[i]);
        }
        kernels.rate(network.rows, looks, count, taste, ratings);
        int nearOwn = Layout.nearness(pressure, 0);
        int nearOther = Layout.nearness(pressure, 1);
        int ownLast = board.recent(2);
        int otherLast = board.recent(1);
        for (int i = 0; i < count; i++) {
            int promise = ratings[i] * (UNIT / ((ONE * TASTE_UNIT) >> Kernels.ROOM))
                    + head[nearOwn + Features.distance(moves[i], ownLast)]
                    + head[nearOther + Features.distance(moves[i], otherLast)];
            ratings[i] = rounded(promise, UNIT / Evaluation.UNIT);
        }
    }

    /** Both sides' views of all empty cells, added up. */
    int[] pool() {
        think(network.heads[board.toMove()], fastest.get());
        return pool.clone();
    }

    /** Catches up with the board, and works out the hidden layer unless it is this position's already. */
    private void think(int[] head, Kernels kernels) {
        sight.retreatTo(board);
        while (sight.ply() < board.ply()) {
            int from = sight.ply() * LANES;
            kernels.update(network.rows, looks, newLooks, sight.advance(board, looks, newLooks), pools, from);
        }
        if (mixedKey != board.key()) {
            mixedKey = board.key();
            int at = board.ply() * LANES;
            for (int lane = 0; lane < LANES; lane++) {
                pool[lane] = (char) pools[at + lane];
            }
            int bias = Layout.MIXING_BIAS + Features.situation(board) * HIDDEN;
            kernels.mix(pool, head, Layout.MIXING, bias, ONE * POOL_DIVISOR, hidden);
            for (int i = 0; i < HIDDEN; i++) {
                hidden[i] = Math.max(0, rounded(hidden[i], UNIT * POOL_DIVISOR));
            }
        }
    }

    /** Divides by a power of two. */
    private static int rounded(int number, int divisor) {
        return (number + divisor / 2) >> Integer.numberOfTrailingZeros(divisor);
    }
}
