package gomoku.lab.network;

import gomoku.ai.minimax.board.CellFeatures;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Features;
import gomoku.lab.selfplay.TrainingPosition;
import java.util.Arrays;

/** A training position as the network sees it. */
final class Sample {
    /** On a fuller board many moves are equally good, and the search's choice among them teaches little. */
    private static final int MOST_STONES_FOR_MOVES = 90;

    /** The features of the moves on offer, and then those of all other empty cells that see a stone. */
    final long[] cells;

    /** For each move on offer, how it lies to the mover's last move and to the opponent's. */
    final byte[] distances;

    /** The place of the search's move among those on offer, or -1 if the position is about the result alone. */
    final int chosen;

    final int side;
    final int situation;
    final int pressure;
    final float result;

    /** Turns training positions into samples, most quickly if they come in the order of play. */
    static final class Maker {
        private final boolean[] bare;
        private final PatternBoard board;
        private final CellFeatures cellFeatures;
        private final Defences defences;
        private final int[] list;
        private final long[] changed = new long[CellFeatures.MOST_CHANGES];
        private final int[] newFeatures = new int[CellFeatures.MOST_CHANGES];

        Maker(Evaluation evaluation, LineFeatures features, int size) {
            bare = new boolean[features.count()];
            for (int feature = 0; feature < bare.length; feature++) {
                bare[feature] = features.isEmpty(feature);
            }
            board = new PatternBoard(size, evaluation.patterns());
            cellFeatures = new CellFeatures(board, features);
            defences = new Defences(board);
            list = new int[size * size];
        }

        Sample of(TrainingPosition position) {
            board.load(position.history);
            cellFeatures.retreatTo(board);
            while (cellFeatures.ply() < board.ply()) {
                cellFeatures.advance(board, changed, newFeatures);
            }
            int[] moves = offers(position.best);
            boolean[] offered = new boolean[Cells.LIMIT];
            long[] cells = new long[list.length];
            byte[] distances = new byte[2 * moves.length];
            int chosen = -1;
            int count = 0;
            for (int move : moves) {
                offered[move] = true;
                chosen = move == position.best ? count : chosen;
                distances[2 * count] = (byte) Features.distance(move, board.recent(2));
                distances[2 * count + 1] = (byte) Features.distance(move, board.recent(1));
                cells[count++] = cellFeatures.features(move);
            }
            for (int i = board.empties(list) - 1; i >= 0; i--) {
                if (!offered[list[i]] && seesStone(cellFeatures.features(list[i]))) {
                    cells[count++] = cellFeatures.features(list[i]);
                }
            }
            return new Sample(board, Arrays.copyOf(cells, count), distances, chosen, position.result);
        }

        /** The moves that the search would list, or none if the best is not one of several. */
        private int[] offers(int best) {
            int listed = defences.list(list);
            listed = listed == Defences.UNRESTRICTED ? board.nearby(list) : listed;
            boolean found = false;
            int count = 0;
            for (int i = 0; i < listed; i++) {
                if (!board.isFoul(list[i], board.toMove())) {
                    found |= list[i] == best;
                    list[count++] = list[i];
                }
            }
            return Arrays.copyOf(list, found && count > 1 && board.stones() <= MOST_STONES_FOR_MOVES ? count : 0);
        }

        private boolean seesStone(long cell) {
            return !(bare[(char) cell]
                    && bare[(char) (cell >> 16)]
                    && bare[(char) (cell >> 32)]
                    && bare[(char) (cell >> 48)]);
        }
    }

    private Sample(PatternBoard board, long[] cells, byte[] distances, int chosen, double result) {
        this.cells = cells;
        this.distances = distances;
        this.chosen = chosen;
        this.result = (float) result;
        side = board.toMove();
        situation = Features.situation(board);
        pressure = Features.pressure(board);
    }

    int offers() {
        return distances.length / 2;
    }
}
