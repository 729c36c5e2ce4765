package gomoku.lab.network;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.network.Layout;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.network.NetworkShape;
import gomoku.ai.minimax.network.Slice;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A network's weights in floating point, the rows that they make, and the gradients of both. */
final class Learner {
    /** A side's lanes lie in runs of this length. */
    private static final int RUN = Slice.LINE_LANES / 2;

    private static final int[][] PLACES_IN_ROW = {Slice.placesInRow(Rules.BLACK), Slice.placesInRow(Rules.WHITE)};

    final Layout layout;

    /** For each side. The sides share one array where the rules treat them alike. */
    final float[][] weights;

    final float[][] gradients;

    final List<VectorSlice> slices;

    private final List<Optimiser> optimisers = new ArrayList<>();
    private final int[][] parts;

    Learner(LineFeatures features, NetworkFile start, int sides) {
        layout = new Layout(start.shape());
        weights = perSide(sides);
        gradients = perSide(sides);
        slices = Stream.generate(() -> new VectorSlice(features.count()))
                .limit(start.shape().slices())
                .toList();
        parts = new int[2 * features.count()][];
        Arrays.setAll(parts, view -> Layout.parts(features, view / 2, view % 2));
        for (int side = 0; side < sides; side++) {
            for (int i = 0; i < layout.count; i++) {
                weights[side][i] = start.side(side)[i] / unit(layout, i);
            }
            optimisers.add(new Optimiser(layout, weights[side], gradients[side]));
        }
        compose();
    }

    /** Small random weights to start from. */
    static NetworkFile untrained(NetworkShape shape, long seed) {
        var layout = new Layout(shape);
        var random = new SplittableRandom(seed);
        short[] weights = new short[layout.count];
        for (int i = 0; i < layout.count; i++) {
            int inSlice = i < layout.firstHead ? i % Layout.SLICE : Layout.SHAPES;
            double weight = inSlice < Layout.THRESHOLDS ? random.nextGaussian() * 0.1 : random.nextDouble() * 0.5;
            weights[i] = inSlice < Layout.SHAPES ? 0 : (short) Math.round(weight * unit(layout, i));
        }
        return new NetworkFile(shape, List.of(weights));
    }

    NetworkFile quantised() {
        var result = new ArrayList<short[]>();
        for (int side = 0; side < optimisers.size(); side++) {
            result.add(new short[layout.count]);
            for (int i = 0; i < layout.count; i++) {
                result.get(side)[i] = (short) Math.round(weights[side][i] * unit(layout, i));
            }
        }
        return new NetworkFile(layout.shape, result);
    }

    void save(DataOutput out) throws IOException {
        for (float[] numbers : state()) {
            for (float number : numbers) {
                out.writeFloat(number);
            }
        }
    }

    void restore(DataInput in) throws IOException {
        for (float[] numbers : state()) {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = in.readFloat();
            }
        }
        compose();
    }

    private List<float[]> state() {
        return optimisers.stream().flatMap(each -> each.state().stream()).toList();
    }

    /** Moves the weights against the gradients that have gathered, and clears those. */
    void step(float rate) {
        for (int i = 0; i < slices.size(); i++) {
            distribute(slices.get(i), i * Layout.SLICE);
        }
        optimisers.forEach(each -> each.step(rate));
        compose();
    }

    /** Hands the gradient of each row to the parts that it is made of. */
    private void distribute(VectorSlice slice, int start) {
        float[] half = new float[Layout.PART];
        for (int view = 0; view < parts.length; view++) {
            for (int i = 0; i < half.length; i += RUN) {
                System.arraycopy(slice.rowGradients, view / 2 * Slice.ROW + PLACES_IN_ROW[view % 2][i], half, i, RUN);
            }
            for (int part : parts[view]) {
                VectorFloats.add(1, half, 0, gradients[view % 2], start + part, half.length);
            }
        }
        for (int side = Rules.BLACK; side <= Rules.WHITE; side++) {
            int[] places = Slice.placesInInputs(side);
            for (int i = 0; i < places.length; i++) {
                gradients[side][start + Layout.THRESHOLDS + i] += slice.thresholdGradients[places[i]];
            }
        }
        Arrays.fill(slice.rowGradients, 0);
        Arrays.fill(slice.thresholdGradients, 0);
    }

    private void compose() {
        for (int i = 0; i < slices.size(); i++) {
            compose(slices.get(i), i * Layout.SLICE);
        }
    }

    private void compose(VectorSlice slice, int start) {
        float[] half = new float[Layout.PART];
        for (int view = 0; view < parts.length; view++) {
            float[] own = weights[view % 2];
            boolean bare = parts[view].length == 1;
            Arrays.fill(half, 0);
            for (int part : parts[view]) {
                for (int i = 0; bare && i < Slice.GATES / 2; i++) {
                    own[start + part + i] = Math.min(0, own[start + part + i]);
                }
                VectorFloats.add(1, own, start + part, half, 0, half.length);
            }
            for (int i = 0; i < half.length; i += RUN) {
                System.arraycopy(half, i, slice.rows, view / 2 * Slice.ROW + PLACES_IN_ROW[view % 2][i], RUN);
            }
        }
        for (int side = Rules.BLACK; side <= Rules.WHITE; side++) {
            int[] places = Slice.placesInInputs(side);
            for (int i = 0; i < places.length; i++) {
                slice.thresholds[places[i]] = weights[side][start + Layout.THRESHOLDS + i];
            }
        }
    }

    private float[][] perSide(int sides) {
        float[] black = new float[layout.count];
        return new float[][] {black, sides == 1 ? black : new float[layout.count]};
    }

    private static float unit(Layout layout, int index) {
        return index < layout.firstHead ? Layout.ONE : Layout.UNIT;
    }
}
