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

import gomoku.ai.minimax.board.CellFeatures.Changes;
import gomoku.ai.minimax.board.Cells;

/** The inner loops in plain Java, for where the Vector API is missing or not yet compiled. */
final class ScalarKernels implements Kernels {
    @Override
    public void updateCells(Accumulator slice, Changes changes) {
        short[] rows = slice.rows;
        for (int i = 0; i < changes.count; i++) {
            long features = changes.before[i];
            int block = slice.pools.blocks[changes.cells[i]];
            int before = row(features, 0);
            int after = row(changes.after[i], 0);
            for (int lane = 0; lane < CELL_LANES; lane++) {
                int kept = kept(rows, features, lane);
                int change = clip(kept + rows[after + lane]) - clip(kept + rows[before + lane]);
                add(slice, lane, change);
                add(slice, block + lane, change);
            }
        }
    }

    @Override
    public void updateLines(Accumulator slice, Changes changes) {
        short[] rows = slice.rows;
        for (int i = 0; i < changes.count; i++) {
            long features = changes.before[i];
            long changed = (features & ~0xffffL) | changes.after[i];
            long lines = Long.rotateRight(slice.pools.lines[changes.cells[i]], 16 * changes.directions[i]);
            for (int lane = 0; lane < LINE_LANES; lane++) {
                int kept = kept(rows, features, MESSAGES + lane);
                int before = kept + rows[row(features, 0) + MESSAGES + lane];
                int after = kept + rows[row(changed, 0) + MESSAGES + lane];
                for (int place = 0; place < Cells.DIRECTIONS; place++) {
                    int change = clip(after + rows[row(changed, place) + ACCENTS + lane])
                            - clip(before + rows[row(features, place) + ACCENTS + lane]);
                    add(slice, unpack(lines, place) + lane, change);
                }
            }
        }
    }

    @Override
    public void poolRegions(Accumulator slice) {
        Pools pools = slice.pools;
        short[] sums = slice.sums;
        for (int lane = 0; lane < CELL_LANES; lane++) {
            int pool = 0;
            for (int at = slice.frame + Pools.BLOCK_START + lane;
                    at < slice.frame + pools.regionEnd;
                    at += CELL_LANES) {
                int above = at + pools.blockRow;
                int region = sums[at] + sums[at + CELL_LANES] + sums[above] + sums[above + CELL_LANES];
                pool += clip(region - slice.thresholds[REGIONS + lane], Slice.REGION_CAP);
            }
            slice.pooled[REGIONS + lane] = (short) pool;
        }
    }

    @Override
    public void poolLines(Accumulator slice) {
        Pools pools = slice.pools;
        short[] sums = slice.sums;
        for (int lane = 0; lane < LINE_LANES; lane++) {
            int pool = 0;
            for (int at = pools.lineStart + lane; at < pools.frameLength; at += LINE_LANES) {
                pool += clip(sums[slice.frame + at] - slice.thresholds[LINES + lane], Slice.LINE_CAP);
            }
            slice.pooled[LINES + lane] = (short) pool;
        }
    }

    @Override
    public void dense(int[] inputs, int[] weights, int matrix, int bias, int biasScale, int[] outputs) {
        for (int out = 0; out < outputs.length; out++) {
            int sum = weights[bias + out] * biasScale;
            for (int in = 0; in < inputs.length; in++) {
                sum += inputs[in] * weights[matrix + in * outputs.length + out];
            }
            outputs[out] = sum;
        }
    }

    @Override
    public void rate(Accumulator slice, int[] moves, long[] features, int count, int[] ratings) {
        short[] rows = slice.rows;
        for (int i = 0; i < count; i++) {
            long cell = features[i];
            long lines = slice.pools.lines[moves[i]];
            int sum = 0;
            for (int lane = 0; lane < CELL_LANES; lane++) {
                sum += (clip(rows[row(cell, 0) + lane] + kept(rows, cell, lane)) * slice.policyWeights[lane]) >> ROOM;
            }
            for (int lane = 0; lane < LINE_LANES; lane++) {
                int gated = 0;
                for (int place = 0; place < Cells.DIRECTIONS; place++) {
                    gated += rows[row(cell, place) + GATES + lane]
                            * (slice.sums[slice.frame + unpack(lines, place) + lane] >> ROOM);
                }
                sum += (short) (((short) gated >> GATED_ROOM) * slice.policyWeights[CELL_LANES + lane]) >> ROOM;
            }
            ratings[i] += (short) sum;
        }
    }

    /** What all features but the first add to a lane. */
    private static int kept(short[] rows, long features, int lane) {
        return rows[row(features, 1) + lane] + rows[row(features, 2) + lane] + rows[row(features, 3) + lane];
    }

    private static void add(Accumulator slice, int at, int change) {
        slice.sums[slice.frame + at] = (short) (slice.sums[slice.frame + at] + change);
    }

    private static int clip(int sum) {
        return clip(sum, 1);
    }

    private static int clip(int sum, int cap) {
        return Math.min(cap * Layout.ONE, Math.max(0, (short) sum));
    }
}
