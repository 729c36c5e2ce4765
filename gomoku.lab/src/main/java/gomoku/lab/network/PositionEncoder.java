package gomoku.lab.network;

import gomoku.ai.minimax.board.CellFeatures;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.network.Pools;
import gomoku.lab.selfplay.TrainingPosition;
import gomoku.lab.selfplay.TrainingPosition.Alternative;
import gomoku.lab.selfplay.TrainingPosition.PolicyTarget;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Encodes positions of one size, most quickly if they come in the order of play. */
final class PositionEncoder {
    /** On a fuller board many moves are equally good, and the search's choice among them teaches little. */
    private static final int MOST_STONES_FOR_MOVES = 90;

    /** A move that was not played has only its own short search to go by, and no later course of the game. */
    private static final float ALTERNATIVE_WEIGHT = 0.6f;

    private final int[] seesStone;
    private final Pools pools;
    private final PatternBoard board;
    private final CellFeatures cellFeatures;
    private final Defences defences;
    private final Tactics tactics;
    private final int[] list;
    private final short[] cells;
    private final long[] features;
    private final boolean[] offered = new boolean[Cells.LIMIT];

    PositionEncoder(Evaluation evaluation, LineFeatures lineFeatures, int size) {
        seesStone = new int[lineFeatures.count()];
        Arrays.setAll(seesStone, feature -> lineFeatures.isEmpty(feature) ? 0 : 1);
        pools = new Pools(size);
        board = new PatternBoard(size, evaluation.patterns());
        cellFeatures = new CellFeatures(board, lineFeatures);
        defences = new Defences(board);
        tactics = new Tactics(board);
        list = new int[size * size];
        cells = new short[list.length + 1];
        features = new long[cells.length];
    }

    EncodedPosition of(TrainingPosition position) {
        board.load(position.history);
        int offers = offer(position.policy);
        float[] targets = new float[offers == 0 ? 0 : position.policy.size()];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = (float) position.policy.get(i).probability();
        }
        return encode(offers, targets, position.result, 1);
    }

    /** The position after a move that was not played, and after its block if it is a four, unless that needs no network. */
    Optional<EncodedPosition> after(TrainingPosition position, Alternative move) {
        board.load(position.history);
        board.play(move.cell());
        double result = 1 - move.result();
        if (facesFour() && tactics.evidentWin() == 0 && tactics.blocks(list, 0) == 1) {
            board.play(list[0]);
            result = move.result();
        }
        return facesFour() || tactics.evidentWin() > 0
                ? Optional.empty()
                : Optional.of(encode(offer(List.of()), new float[0], result, ALTERNATIVE_WEIGHT));
    }

    private boolean facesFour() {
        return (board.threatCounts(board.toMove() ^ 1) & ThreatCounts.FIVE) != 0;
    }

    /** Lists the targets, and then the other moves that the search would list. None if there is no choice to learn. */
    private int offer(List<PolicyTarget> targets) {
        Arrays.fill(offered, false);
        if (targets.isEmpty() || board.stones() > MOST_STONES_FOR_MOVES) {
            return 0;
        }
        int listed = defences.list(list);
        listed = listed == Defences.UNRESTRICTED ? board.nearby(list) : listed;
        int count = 0;
        for (PolicyTarget target : targets) {
            cells[count++] = (short) target.cell();
            offered[target.cell()] = true;
        }
        for (int i = 0; i < listed; i++) {
            if (!offered[list[i]] && !board.isFoul(list[i], board.toMove())) {
                cells[count++] = (short) list[i];
                offered[list[i]] = true;
            }
        }
        return count > 1 ? count : offer(List.of());
    }

    private EncodedPosition encode(int offers, float[] targets, double result, float weight) {
        cellFeatures.retreatTo(board);
        while (cellFeatures.ply() < board.ply()) {
            cellFeatures.advance(board);
        }
        int count = 0;
        for (; count < offers; count++) {
            features[count] = cellFeatures.features(cells[count]);
        }
        for (int i = board.empties(list) - 1; i >= 0; i--) {
            long own = cellFeatures.features(list[i]);
            cells[count] = (short) list[i];
            features[count] = own;
            int sees = seesStone[Pools.unpack(own, 0)]
                    | seesStone[Pools.unpack(own, 1)]
                    | seesStone[Pools.unpack(own, 2)]
                    | seesStone[Pools.unpack(own, 3)];
            count += offered[list[i]] ? 0 : sees;
        }
        return new EncodedPosition(
                board,
                pools,
                Arrays.copyOf(cells, count),
                Arrays.copyOf(features, count),
                offers,
                targets,
                (float) result,
                weight);
    }
}
