package gomoku.lab.network;

import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.network.Layout;
import gomoku.ai.minimax.network.Pools;

/** A training position as the network sees it. */
final class EncodedPosition {
    /** The log-odds that a proved result counts as. */
    private static final float CERTAIN = 6;

    final Pools pools;

    /** The moves on offer, and then all other empty cells that see a stone. */
    final short[] cells;

    final long[] features;

    /** For each move on offer, how it lies to the mover's last move and to the opponent's. */
    final byte[] distances;

    /** The probabilities that the policy should give to the first of those moves. The rest should get none. */
    final float[] targets;

    final int side;
    final int situation;
    final int head;
    final float result;
    final float logOdds;

    /** How much its value loss counts. */
    final float weight;

    EncodedPosition(
            PatternBoard board,
            Pools pools,
            short[] cells,
            long[] features,
            int offers,
            float[] targets,
            float result,
            float weight) {
        this.pools = pools;
        this.cells = cells;
        this.features = features;
        this.targets = targets;
        this.result = result;
        logOdds = Math.max(-CERTAIN, Math.min(CERTAIN, (float) Math.log(result / (1 - result))));
        this.weight = weight;
        distances = new byte[2 * offers];
        for (int i = 0; i < offers; i++) {
            distances[2 * i] = (byte) Features.distance(cells[i], board.recent(2));
            distances[2 * i + 1] = (byte) Features.distance(cells[i], board.recent(1));
        }
        side = board.toMove();
        situation = Features.situation(board);
        head = Layout.head(board);
    }

    int offers() {
        return distances.length / 2;
    }
}
