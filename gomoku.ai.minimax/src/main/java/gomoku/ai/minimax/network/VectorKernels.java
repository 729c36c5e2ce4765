package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Pools.unpack;
import static gomoku.ai.minimax.network.Slice.ACCENTS;
import static gomoku.ai.minimax.network.Slice.CELL_LANES;
import static gomoku.ai.minimax.network.Slice.GATES;
import static gomoku.ai.minimax.network.Slice.LINES;
import static gomoku.ai.minimax.network.Slice.LINE_LANES;
import static gomoku.ai.minimax.network.Slice.MESSAGES;
import static gomoku.ai.minimax.network.Slice.REGIONS;
import static gomoku.ai.minimax.network.Slice.row;
import static jdk.incubator.vector.ShortVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;

import gomoku.ai.minimax.board.CellFeatures.Changes;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The inner loops on the processor's vector instructions. No other class names the Vector API, which may be missing.
 *
 * <p>Three rules keep vectors in registers. None is handed to a method of ours, which the compiler might not inline. A sum
 * that runs through a loop is only ever an argument there: the compiler would know a receiver's class from the API's type
 * profiles alone, which now and then are not complete. And such a sum never starts as a constant, which is an object.
 *
 * <p>A cell's four places are written out, since the compiler does not unroll loops that are as long as these.
 */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED.length() > LINE_LANES
            ? ShortVector.SPECIES_256
            : ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int STEP = SHORTS.length();
    private static final int INT_STEP = INTS.length();

    // As local variables these would be allocated on each call.
    private static final ShortVector ZERO = ShortVector.zero(SHORTS);
    private static final ShortVector ONE = ZERO.broadcast(Layout.ONE);
    private static final ShortVector REGION_CAP = ZERO.broadcast(Slice.REGION_CAP * Layout.ONE);
    private static final ShortVector LINE_CAP = ZERO.broadcast(Slice.LINE_CAP * Layout.ONE);

    @Override
    public void updateCells(Accumulator slice, Changes changes) {
        short[] rows = slice.rows;
        short[] sums = slice.sums;
        for (int lane = 0; lane < CELL_LANES; lane += STEP) {
            int frame = slice.frame + lane;
            ShortVector pool = fromArray(SHORTS, sums, frame);
            for (int i = 0; i < changes.count; i++) {
                long cell = changes.before[i];
                ShortVector kept = fromArray(SHORTS, rows, row(cell, 1) + lane)
                        .add(fromArray(SHORTS, rows, row(cell, 2) + lane))
                        .add(fromArray(SHORTS, rows, row(cell, 3) + lane));
                ShortVector before = kept.add(fromArray(SHORTS, rows, row(cell, 0) + lane));
                ShortVector after = kept.add(fromArray(SHORTS, rows, row(changes.after[i], 0) + lane));
                ShortVector change =
                        after.max(ZERO).min(ONE).sub(before.max(ZERO).min(ONE));
                pool = change.add(pool);
                int block = frame + slice.pools.blocks[changes.cells[i]];
                fromArray(SHORTS, sums, block).add(change).intoArray(sums, block);
            }
            pool.intoArray(sums, frame);
        }
    }

    @Override
    public void updateLines(Accumulator slice, Changes changes) {
        short[] rows = slice.rows;
        short[] sums = slice.sums;
        for (int lane = 0; lane < LINE_LANES; lane += STEP) {
            int frame = slice.frame + lane;
            for (int i = 0; i < changes.count; i++) {
                long cell = changes.before[i];
                int gone = row(cell, 0) + lane;
                int come = row(changes.after[i], 0) + lane;
                ShortVector kept = fromArray(SHORTS, rows, row(cell, 1) + lane + MESSAGES)
                        .add(fromArray(SHORTS, rows, row(cell, 2) + lane + MESSAGES))
                        .add(fromArray(SHORTS, rows, row(cell, 3) + lane + MESSAGES));
                ShortVector before = kept.add(fromArray(SHORTS, rows, gone + MESSAGES));
                ShortVector after = kept.add(fromArray(SHORTS, rows, come + MESSAGES));
                long lines = Long.rotateRight(slice.pools.lines[changes.cells[i]], 16 * changes.directions[i]);
                int at = frame + unpack(lines, 0);
                fromArray(SHORTS, sums, at)
                        .add(after.add(fromArray(SHORTS, rows, come + ACCENTS))
                                .max(ZERO)
                                .min(ONE))
                        .sub(before.add(fromArray(SHORTS, rows, gone + ACCENTS))
                                .max(ZERO)
                                .min(ONE))
                        .intoArray(sums, at);
                ShortVector accent = fromArray(SHORTS, rows, row(cell, 1) + lane + ACCENTS);
                at = frame + unpack(lines, 1);
                fromArray(SHORTS, sums, at)
                        .add(after.add(accent).max(ZERO).min(ONE))
                        .sub(before.add(accent).max(ZERO).min(ONE))
                        .intoArray(sums, at);
                accent = fromArray(SHORTS, rows, row(cell, 2) + lane + ACCENTS);
                at = frame + unpack(lines, 2);
                fromArray(SHORTS, sums, at)
                        .add(after.add(accent).max(ZERO).min(ONE))
                        .sub(before.add(accent).max(ZERO).min(ONE))
                        .intoArray(sums, at);
                accent = fromArray(SHORTS, rows, row(cell, 3) + lane + ACCENTS);
                at = frame + unpack(lines, 3);
                fromArray(SHORTS, sums, at)
                        .add(after.add(accent).max(ZERO).min(ONE))
                        .sub(before.add(accent).max(ZERO).min(ONE))
                        .intoArray(sums, at);
            }
        }
    }

    @Override
    public void poolRegions(Accumulator slice) {
        Pools pools = slice.pools;
        short[] sums = slice.sums;
        for (int lane = 0; lane < CELL_LANES; lane += STEP) {
            ShortVector threshold = fromArray(SHORTS, slice.thresholds, REGIONS + lane);
            ShortVector pool = ShortVector.zero(SHORTS);
            int end = slice.frame + pools.regionEnd;
            for (int at = slice.frame + Pools.BLOCK_START + lane; at < end; at += CELL_LANES) {
                ShortVector region = fromArray(SHORTS, sums, at)
                        .add(fromArray(SHORTS, sums, at + CELL_LANES))
                        .add(fromArray(SHORTS, sums, at + pools.blockRow))
                        .add(fromArray(SHORTS, sums, at + pools.blockRow + CELL_LANES));
                pool = region.sub(threshold).max(ZERO).min(REGION_CAP).add(pool);
            }
            pool.intoArray(slice.pooled, REGIONS + lane);
        }
    }

    @Override
    public void poolLines(Accumulator slice) {
        Pools pools = slice.pools;
        short[] sums = slice.sums;
        for (int lane = 0; lane < LINE_LANES; lane += STEP) {
            ShortVector threshold = fromArray(SHORTS, slice.thresholds, LINES + lane);
            ShortVector pool = ShortVector.zero(SHORTS);
            int end = slice.frame + pools.frameLength;
            for (int at = slice.frame + pools.lineStart + lane; at < end; at += LINE_LANES) {
                pool = fromArray(SHORTS, sums, at)
                        .sub(threshold)
                        .max(ZERO)
                        .min(LINE_CAP)
                        .add(pool);
            }
            pool.intoArray(slice.pooled, LINES + lane);
        }
    }

    @Override
    public void dense(int[] inputs, int[] weights, int matrix, int bias, int biasScale, int[] outputs) {
        for (int out = 0; out < outputs.length; out += 2 * INT_STEP) {
            IntVector low = IntVector.fromArray(INTS, weights, bias + out).mul(biasScale);
            IntVector high =
                    IntVector.fromArray(INTS, weights, bias + out + INT_STEP).mul(biasScale);
            int at = matrix + out;
            for (int in = 0; in < inputs.length; in++, at += outputs.length) {
                IntVector input = IntVector.broadcast(INTS, inputs[in]);
                low = IntVector.fromArray(INTS, weights, at).mul(input).add(low);
                high = IntVector.fromArray(INTS, weights, at + INT_STEP)
                        .mul(input)
                        .add(high);
            }
            low.intoArray(outputs, out);
            high.intoArray(outputs, out + INT_STEP);
        }
    }

    @Override
    public void rate(Accumulator slice, int[] moves, long[] features, int count, int[] ratings) {
        short[] rows = slice.rows;
        short[] sums = slice.sums;
        short[] weights = slice.policyWeights;
        for (int i = 0; i < count; i++) {
            int a = row(features[i], 0);
            int b = row(features[i], 1);
            int c = row(features[i], 2);
            int d = row(features[i], 3);
            ShortVector sum = ShortVector.zero(SHORTS);
            for (int lane = 0; lane < CELL_LANES; lane += STEP) {
                ShortVector activation = fromArray(SHORTS, rows, a + lane)
                        .add(fromArray(SHORTS, rows, b + lane))
                        .add(fromArray(SHORTS, rows, c + lane))
                        .add(fromArray(SHORTS, rows, d + lane))
                        .max(ZERO)
                        .min(ONE);
                sum = activation
                        .mul(fromArray(SHORTS, weights, lane))
                        .lanewise(ASHR, ROOM)
                        .add(sum);
            }
            long lines = slice.pools.lines[moves[i]];
            for (int lane = 0; lane < LINE_LANES; lane += STEP) {
                int frame = slice.frame + lane;
                ShortVector first = fromArray(SHORTS, sums, frame + unpack(lines, 0));
                ShortVector second = fromArray(SHORTS, sums, frame + unpack(lines, 1));
                ShortVector third = fromArray(SHORTS, sums, frame + unpack(lines, 2));
                ShortVector fourth = fromArray(SHORTS, sums, frame + unpack(lines, 3));
                ShortVector gated = first.lanewise(ASHR, ROOM)
                        .mul(fromArray(SHORTS, rows, a + GATES + lane))
                        .add(second.lanewise(ASHR, ROOM).mul(fromArray(SHORTS, rows, b + GATES + lane)))
                        .add(third.lanewise(ASHR, ROOM).mul(fromArray(SHORTS, rows, c + GATES + lane)))
                        .add(fourth.lanewise(ASHR, ROOM).mul(fromArray(SHORTS, rows, d + GATES + lane)));
                sum = gated.lanewise(ASHR, GATED_ROOM)
                        .mul(fromArray(SHORTS, weights, CELL_LANES + lane))
                        .lanewise(ASHR, ROOM)
                        .add(sum);
            }
            ratings[i] += sum.reduceLanes(VectorOperators.ADD);
        }
    }
}
