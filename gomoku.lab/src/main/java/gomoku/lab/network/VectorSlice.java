package gomoku.lab.network;

import static gomoku.ai.minimax.network.Pools.unpack;
import static gomoku.ai.minimax.network.Slice.ACCENTS;
import static gomoku.ai.minimax.network.Slice.CELL_LANES;
import static gomoku.ai.minimax.network.Slice.GATES;
import static gomoku.ai.minimax.network.Slice.LINE_LANES;
import static gomoku.ai.minimax.network.Slice.MESSAGES;
import static gomoku.ai.minimax.network.Slice.row;
import static gomoku.lab.network.VectorFloats.FLOATS;
import static gomoku.lab.network.VectorFloats.STEP;
import static jdk.incubator.vector.FloatVector.fromArray;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.network.Pools;
import gomoku.ai.minimax.network.Slice;
import gomoku.api.board.Board;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/**
 * A {@link Slice} in floating point: the part of a {@link Pass} from the cells' rows to the pools and the policy scores, and back. Black's
 * lanes come first throughout. Numbers are clipped by their bits, which sort like floats that are not negative and
 * compare several times faster.
 */
final class VectorSlice {
    // What the two sides' weights make together, which the learner provides, and the gradients of those.
    final float[] rows;
    final float[] rowGradients;
    final float[] thresholds = new float[Slice.INPUTS];
    final float[] thresholdGradients = new float[Slice.INPUTS];

    // What passes between the slice and the hidden layer.
    final float[] pooled = new float[Slice.INPUTS];
    final float[] poolGradient = new float[Slice.INPUTS];
    final float[] policyWeights = new float[Slice.POLICY_LANES];
    final float[] policyGradient = new float[Slice.POLICY_LANES];

    private final float[] activations = new float[Cells.LIMIT * CELL_LANES];
    private final float[] messages = new float[Cells.LIMIT * Cells.DIRECTIONS * LINE_LANES];
    private final float[] gated = new float[Cells.LIMIT * LINE_LANES];
    private final float[] sums = new float[new Pools(Board.MAX_SIZE).frameLength];
    private final float[] sumGradients = new float[sums.length];

    VectorSlice(int features) {
        rows = new float[features * Slice.ROW];
        rowGradients = new float[rows.length];
    }

    /** Works out the three pools. */
    void forwards(EncodedPosition position) {
        Pools pools = position.pools;
        Arrays.fill(sums, 0, pools.frameLength, 0);
        activate(position);
        send(position);
        Arrays.fill(pooled, 0);
        for (int block = Pools.BLOCK_START; block < pools.lineStart; block += CELL_LANES) {
            VectorFloats.add(1, sums, block, pooled, 0, CELL_LANES);
        }
        // Each region's sums take the place of its first block's, which no later region needs.
        for (int offset : new int[] {CELL_LANES, pools.blockRow}) {
            VectorFloats.add(
                    1,
                    sums,
                    Pools.BLOCK_START + offset,
                    sums,
                    Pools.BLOCK_START,
                    pools.lineStart - Pools.BLOCK_START - offset);
        }
        pool(Pools.BLOCK_START, pools.regionEnd, CELL_LANES, Slice.REGION_CAP, Slice.REGIONS);
        pool(pools.lineStart, pools.frameLength, LINE_LANES, Slice.LINE_CAP, Slice.LINES);
    }

    /** Adds its share to the policy score of each move on offer. */
    void rate(EncodedPosition position, float[] scores) {
        for (int i = 0; i < position.offers(); i++) {
            long cell = position.features[i];
            long lines = position.pools.lines[position.cells[i]];
            FloatVector score = FloatVector.zero(FLOATS);
            for (int lane = 0; lane < CELL_LANES; lane += STEP) {
                score = fromArray(FLOATS, activations, i * CELL_LANES + lane)
                        .fma(fromArray(FLOATS, policyWeights, lane), score);
            }
            for (int lane = 0; lane < LINE_LANES; lane += STEP) {
                FloatVector sum = FloatVector.zero(FLOATS);
                for (int place = 0; place < Cells.DIRECTIONS; place++) {
                    sum = fromArray(FLOATS, rows, row(cell, place) + GATES + lane)
                            .fma(fromArray(FLOATS, sums, unpack(lines, place) + lane), sum);
                }
                sum.intoArray(gated, i * LINE_LANES + lane);
                score = sum.fma(fromArray(FLOATS, policyWeights, CELL_LANES + lane), score);
            }
            scores[i] += score.reduceLanes(VectorOperators.ADD);
        }
    }

    /** Works out the gradient of the policy weights from those of the scores. */
    void policyBackward(int offers, float[] scoreGradients) {
        weigh(activations, CELL_LANES, offers, scoreGradients, policyGradient, 0);
        weigh(gated, LINE_LANES, offers, scoreGradients, policyGradient, CELL_LANES);
    }

    /** Adds to the gradients of the rows and thresholds. The scores' gradients are zero for cells not on offer. */
    void backwards(EncodedPosition position, float[] scoreGradients) {
        Pools pools = position.pools;
        unpool(Pools.BLOCK_START, pools.regionEnd, CELL_LANES, Slice.REGION_CAP, Slice.REGIONS);
        // Likewise, each block's gradient takes the place of that of the first of its four regions.
        for (int offset : new int[] {CELL_LANES, pools.blockRow}) {
            VectorFloats.add(
                    1,
                    sumGradients,
                    Pools.BLOCK_START + offset,
                    sumGradients,
                    Pools.BLOCK_START,
                    pools.regionEnd - Pools.BLOCK_START - offset);
        }
        unpool(pools.lineStart, pools.frameLength, LINE_LANES, Slice.LINE_CAP, Slice.LINES);
        gatesBackward(position, scoreGradients);
        activationsBackward(position, scoreGradients);
        messagesBackward(position);
    }

    private void activate(EncodedPosition position) {
        IntVector zero = FloatVector.zero(FLOATS).reinterpretAsInts();
        IntVector one = FloatVector.broadcast(FLOATS, 1f).reinterpretAsInts();
        for (int i = 0; i < position.cells.length; i++) {
            int a = row(position.features[i], 0);
            int b = row(position.features[i], 1);
            int c = row(position.features[i], 2);
            int d = row(position.features[i], 3);
            int block = position.pools.blocks[position.cells[i]];
            for (int lane = 0; lane < CELL_LANES; lane += STEP) {
                FloatVector activation = fromArray(FLOATS, rows, a + lane)
                        .add(fromArray(FLOATS, rows, b + lane))
                        .add(fromArray(FLOATS, rows, c + lane))
                        .add(fromArray(FLOATS, rows, d + lane))
                        .reinterpretAsInts()
                        .max(zero)
                        .min(one)
                        .reinterpretAsFloats();
                activation.intoArray(activations, i * CELL_LANES + lane);
                fromArray(FLOATS, sums, block + lane).add(activation).intoArray(sums, block + lane);
            }
        }
    }

    private void send(EncodedPosition position) {
        IntVector zero = FloatVector.zero(FLOATS).reinterpretAsInts();
        IntVector one = FloatVector.broadcast(FLOATS, 1f).reinterpretAsInts();
        for (int i = 0, kept = 0; i < position.cells.length; i++) {
            long cell = position.features[i];
            long lines = position.pools.lines[position.cells[i]];
            for (int lane = 0; lane < LINE_LANES; lane += STEP) {
                FloatVector sum = fromArray(FLOATS, rows, row(cell, 0) + MESSAGES + lane)
                        .add(fromArray(FLOATS, rows, row(cell, 1) + MESSAGES + lane))
                        .add(fromArray(FLOATS, rows, row(cell, 2) + MESSAGES + lane))
                        .add(fromArray(FLOATS, rows, row(cell, 3) + MESSAGES + lane));
                for (int place = 0; place < Cells.DIRECTIONS; place++, kept += STEP) {
                    FloatVector message = sum.add(fromArray(FLOATS, rows, row(cell, place) + ACCENTS + lane))
                            .reinterpretAsInts()
                            .max(zero)
                            .min(one)
                            .reinterpretAsFloats();
                    message.intoArray(messages, kept);
                    int at = unpack(lines, place) + lane;
                    fromArray(FLOATS, sums, at).add(message).intoArray(sums, at);
                }
            }
        }
    }

    private void pool(int from, int end, int lanes, float cap, int to) {
        IntVector zero = FloatVector.zero(FLOATS).reinterpretAsInts();
        IntVector most = FloatVector.broadcast(FLOATS, cap).reinterpretAsInts();
        for (int lane = 0; lane < lanes; lane += STEP) {
            FloatVector threshold = fromArray(FLOATS, thresholds, to + lane);
            FloatVector pool = FloatVector.zero(FLOATS);
            for (int at = from + lane; at < end; at += lanes) {
                pool = pool.add(fromArray(FLOATS, sums, at)
                        .sub(threshold)
                        .reinterpretAsInts()
                        .max(zero)
                        .min(most)
                        .reinterpretAsFloats());
            }
            pool.intoArray(pooled, to + lane);
        }
    }

    private void unpool(int from, int end, int lanes, float cap, int to) {
        FloatVector zero = FloatVector.zero(FLOATS);
        FloatVector most = FloatVector.broadcast(FLOATS, cap);
        for (int lane = 0; lane < lanes; lane += STEP) {
            FloatVector threshold = fromArray(FLOATS, thresholds, to + lane);
            FloatVector incoming = fromArray(FLOATS, poolGradient, to + lane);
            FloatVector total = fromArray(FLOATS, thresholdGradients, to + lane);
            for (int at = from + lane; at < end; at += lanes) {
                FloatVector excess = fromArray(FLOATS, sums, at).sub(threshold);
                FloatVector gradient =
                        zero.blend(incoming, excess.mul(excess.sub(most)).lt(zero));
                gradient.intoArray(sumGradients, at);
                total = total.sub(gradient);
            }
            total.intoArray(thresholdGradients, to + lane);
        }
    }

    private void gatesBackward(EncodedPosition position, float[] scoreGradients) {
        for (int lane = 0; lane < LINE_LANES; lane += STEP) {
            FloatVector weight = fromArray(FLOATS, policyWeights, CELL_LANES + lane);
            for (int i = 0; i < position.offers(); i++) {
                long cell = position.features[i];
                long lines = position.pools.lines[position.cells[i]];
                FloatVector gradient = weight.mul(scoreGradients[i]);
                for (int place = 0; place < Cells.DIRECTIONS; place++) {
                    int gate = row(cell, place) + GATES + lane;
                    int line = unpack(lines, place) + lane;
                    fromArray(FLOATS, rows, gate)
                            .fma(gradient, fromArray(FLOATS, sumGradients, line))
                            .intoArray(sumGradients, line);
                    fromArray(FLOATS, sums, line)
                            .fma(gradient, fromArray(FLOATS, rowGradients, gate))
                            .intoArray(rowGradients, gate);
                }
            }
        }
    }

    private void activationsBackward(EncodedPosition position, float[] scoreGradients) {
        FloatVector zero = FloatVector.zero(FLOATS);
        for (int i = 0; i < position.cells.length; i++) {
            int a = row(position.features[i], 0);
            int b = row(position.features[i], 1);
            int c = row(position.features[i], 2);
            int d = row(position.features[i], 3);
            int firstRegion = position.pools.blocks[position.cells[i]] - position.pools.blockRow - CELL_LANES;
            FloatVector score = FloatVector.broadcast(FLOATS, scoreGradients[i]);
            for (int lane = 0; lane < CELL_LANES; lane += STEP) {
                // Only 0 and 1, which have been clipped, are their own squares.
                FloatVector activation = fromArray(FLOATS, activations, i * CELL_LANES + lane);
                FloatVector gradient = fromArray(FLOATS, policyWeights, lane)
                        .fma(score, fromArray(FLOATS, poolGradient, lane))
                        .add(fromArray(FLOATS, sumGradients, firstRegion + lane))
                        .blend(zero, activation.mul(activation).eq(activation));
                fromArray(FLOATS, rowGradients, a + lane).add(gradient).intoArray(rowGradients, a + lane);
                fromArray(FLOATS, rowGradients, b + lane).add(gradient).intoArray(rowGradients, b + lane);
                fromArray(FLOATS, rowGradients, c + lane).add(gradient).intoArray(rowGradients, c + lane);
                fromArray(FLOATS, rowGradients, d + lane).add(gradient).intoArray(rowGradients, d + lane);
            }
        }
    }

    private void messagesBackward(EncodedPosition position) {
        FloatVector zero = FloatVector.zero(FLOATS);
        for (int i = 0, kept = 0; i < position.cells.length; i++) {
            long cell = position.features[i];
            long lines = position.pools.lines[position.cells[i]];
            for (int lane = 0; lane < LINE_LANES; lane += STEP) {
                FloatVector sum = zero;
                for (int place = 0; place < Cells.DIRECTIONS; place++, kept += STEP) {
                    FloatVector message = fromArray(FLOATS, messages, kept);
                    FloatVector gradient = fromArray(FLOATS, sumGradients, unpack(lines, place) + lane)
                            .blend(zero, message.mul(message).eq(message));
                    int at = row(cell, place) + ACCENTS + lane;
                    fromArray(FLOATS, rowGradients, at).add(gradient).intoArray(rowGradients, at);
                    sum = sum.add(gradient);
                }
                for (int place = 0; place < Cells.DIRECTIONS; place++) {
                    int at = row(cell, place) + MESSAGES + lane;
                    fromArray(FLOATS, rowGradients, at).add(sum).intoArray(rowGradients, at);
                }
            }
        }
    }

    private static void weigh(float[] vectors, int lanes, int count, float[] factors, float[] result, int to) {
        for (int lane = 0; lane < lanes; lane += STEP) {
            FloatVector sum = FloatVector.zero(FLOATS);
            for (int i = 0; i < count; i++) {
                sum = fromArray(FLOATS, vectors, i * lanes + lane).fma(FloatVector.broadcast(FLOATS, factors[i]), sum);
            }
            sum.intoArray(result, to + lane);
        }
    }
}
