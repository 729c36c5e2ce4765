package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Kernels.row;
import static gomoku.ai.minimax.network.Layout.LANES;

/** The inner loops in plain Java, for where the Vector API is missing or not yet compiled. */
final class ScalarKernels implements Kernels {
    @Override
    public void update(short[] rows, long[] cells, int[] newFeatures, int count, short[] pools, int from) {
        int to = from + LANES;
        System.arraycopy(pools, from, pools, to, LANES);
        for (int i = 0; i < count; i++) {
            int before = row(cells[i], 0);
            int after = row(newFeatures[i], 0);
            int b = row(cells[i], 1);
            int c = row(cells[i], 2);
            int d = row(cells[i], 3);
            for (int lane = 0; lane < LANES; lane++) {
                int kept = rows[b + lane] + rows[c + lane] + rows[d + lane];
                int change = clip(kept + rows[after + lane]) - clip(kept + rows[before + lane]);
                pools[to + lane] = (short) (pools[to + lane] + change);
            }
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
    public void rate(short[] rows, long[] cells, int count, short[] policyWeights, int[] ratings) {
        for (int i = 0; i < count; i++) {
            int a = row(cells[i], 0);
            int b = row(cells[i], 1);
            int c = row(cells[i], 2);
            int d = row(cells[i], 3);
            int sum = 0;
            for (int lane = 0; lane < LANES; lane++) {
                int activation = clip(rows[a + lane] + rows[b + lane] + rows[c + lane] + rows[d + lane]);
                sum += (activation * policyWeights[lane]) >> ROOM;
            }
            ratings[i] = (short) sum;
        }
    }

    private static int clip(int sum) {
        return Math.min(Layout.ONE, Math.max(0, (short) sum));
    }
}
