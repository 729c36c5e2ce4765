package gomoku.lab.network;

import gomoku.ai.minimax.board.CellFeatures;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Features;
import gomoku.lab.selfplay.TrainingPosition;
import gomoku.lab.selfplay.TrainingPosition.PolicyTarget;
import java.util.Arrays;
import java.util.List;

/** A training position as the network sees it. */
final class EncodedPosition {
    /** On a fuller board many moves are equally good, and the search's choice among them teaches little. */
    private static final int MOST_STONES_FOR_MOVES = 90;

    /** The features of the moves on offer, and then those of all other empty cells that see a stone. */
    final long[] cells;

    /** For each move on offer, how it lies to the mover's last move and to the opponent's. */
    final byte[] distances;

    /** The probabilities that the policy should give to the first of those moves. The rest should get none. */
    final float[] targets;

    final int side;
    final int situation;
    final int pressure;
    final float result;

    /** Encodes positions, most quickly if they come in the order of play. */
    static final class Encoder {
        private final boolean[] bare;
        private final PatternBoard board;
        private final CellFeatures cellFeatures;
        private final Defences defences;
        private final int[] list;
        private final long[] changed = new long[CellFeatures.MOST_CHANGES];
        private final int[] newFeatures = new int[CellFeatures.MOST_CHANGES];

        Encoder(Evaluation evaluation, LineFeatures features, int size) {
            bare = new boolean[features.count()];
            for (int feature = 0; feature < bare.length; feature++) {
                bare[feature] = features.isEmpty(feature);
            }
            board = new PatternBoard(size, evaluation.patterns());
            cellFeatures = new CellFeatures(board, features);
            defences = new Defences(board);
            list = new int[size * size];
        }

        EncodedPosition of(TrainingPosition position) {
            board.load(position.history);
            cellFeatures.retreatTo(board);
            while (cellFeatures.ply() < board.ply()) {
                cellFeatures.advance(board, changed, newFeatures);
            }
            List<PolicyTarget> targets = position.policy;
            int[] moves = offers(targets);
            boolean[] offered = new boolean[Cells.LIMIT];
            long[] cells = new long[list.length];
            byte[] distances = new byte[2 * moves.length];

            int count = 0;
            for (int move : moves) {
                offered[move] = true;

                distances[2 * count] = (byte) Features.distance(move, board.recent(2));
                distances[2 * count + 1] = (byte) Features.distance(move, board.recent(1));
                cells[count++] = cellFeatures.features(move);
            }
            for (int i = board.empties(list) - 1; i >= 0; i--) {
                if (!offered[list[i]] && seesStone(cellFeatures.features(list[i]))) {
                    cells[count++] = cellFeatures.features(list[i]);
                }
            }
            return new EncodedPosition(
                    board,
                    Arrays.copyOf(cells, count),
                    distances,
                    moves.length == 0 ? List.of() : targets,
                    position.result);
        }

        /** The targets, and then the other moves that the search would list. None if there is no choice to learn. */
        private int[] offers(List<PolicyTarget> targets) {
            if (targets.isEmpty() || board.stones() > MOST_STONES_FOR_MOVES) {
                return new int[0];
            }
            int listed = defences.list(list);
            listed = listed == Defences.UNRESTRICTED ? board.nearby(list) : listed;
            int[] moves = new int[targets.size() + listed];
            boolean[] targeted = new boolean[Cells.LIMIT];
            int count = 0;
            for (PolicyTarget target : targets) {
                moves[count++] = target.cell();
                targeted[target.cell()] = true;
            }
            for (int i = 0; i < listed; i++) {
                if (!targeted[list[i]] && !board.isFoul(list[i], board.toMove())) {
                    moves[count++] = list[i];
                }
            }
            return Arrays.copyOf(moves, count > 1 ? count : 0);
        }

        private boolean seesStone(long cell) {
            return !(bare[(char) cell]
                    && bare[(char) (cell >> 16)]
                    && bare[(char) (cell >> 32)]
                    && bare[(char) (cell >> 48)]);
        }
    }

    private EncodedPosition(
            PatternBoard board, long[] cells, byte[] distances, List<PolicyTarget> policy, double result) {
        this.cells = cells;
        this.distances = distances;
        targets = new float[policy.size()];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = (float) policy.get(i).probability();
        }
        this.result = (float) result;
        side = board.toMove();
        situation = Features.situation(board);
        pressure = Features.pressure(board);
    }

    int offers() {
        return distances.length / 2;
    }
}
