package gomoku.lab.network;

import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's loops over vectors and matrices. Lengths are multiples of 8, and a layer's outputs of 16. */
final class VectorFloats {
    static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > 8 ? FloatVector.SPECIES_256 : FloatVector.SPECIES_PREFERRED;
    static final int STEP = FLOATS.length();

    private VectorFloats() {}

    static float dot(float[] a, int inA, float[] b, int inB, int length) {
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int i = 0; i < length; i += STEP) {
            sum = fromArray(FLOATS, a, inA + i).fma(fromArray(FLOATS, b, inB + i), sum);
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }

    /** Adds a multiple of one stretch of numbers to another. */
    static void add(float factor, float[] from, int inFrom, float[] to, int inTo, int length) {
        FloatVector factors = FloatVector.broadcast(FLOATS, factor);
        for (int i = 0; i < length; i += STEP) {
            fromArray(FLOATS, from, inFrom + i)
                    .fma(factors, fromArray(FLOATS, to, inTo + i))
                    .intoArray(to, inTo + i);
        }
    }

    /** A layer: the biases from {@code bias} on, plus the inputs times their rows from {@code matrix} on. */
    static void dense(float[] inputs, float[] weights, int matrix, int bias, float[] outputs) {
        for (int out = 0; out < outputs.length; out += 2 * STEP) {
            FloatVector low = fromArray(FLOATS, weights, bias + out);
            FloatVector high = fromArray(FLOATS, weights, bias + out + STEP);
            for (int in = 0, at = matrix + out; in < inputs.length; in++, at += outputs.length) {
                FloatVector input = FloatVector.broadcast(FLOATS, inputs[in]);
                low = fromArray(FLOATS, weights, at).fma(input, low);
                high = fromArray(FLOATS, weights, at + STEP).fma(input, high);
            }
            low.intoArray(outputs, out);
            high.intoArray(outputs, out + STEP);
        }
    }

    /** Adds to the gradients of that layer's weights and inputs. An input of zero has been clipped, and gets none. */
    static void denseBackward(
            float[] inputs,
            float[] weights,
            int matrix,
            int bias,
            float[] outputGradient,
            float[] gradients,
            float[] inputGradient) {
        add(1, outputGradient, 0, gradients, bias, outputGradient.length);
        for (int in = 0, at = matrix; in < inputs.length; in++, at += outputGradient.length) {
            if (inputs[in] > 0) {
                FloatVector input = FloatVector.broadcast(FLOATS, inputs[in]);
                FloatVector sum = FloatVector.zero(FLOATS);
                for (int out = 0; out < outputGradient.length; out += STEP) {
                    FloatVector gradient = fromArray(FLOATS, outputGradient, out);
                    sum = fromArray(FLOATS, weights, at + out).fma(gradient, sum);
                    gradient.fma(input, fromArray(FLOATS, gradients, at + out)).intoArray(gradients, at + out);
                }
                inputGradient[in] += sum.reduceLanes(VectorOperators.ADD);
            }
        }
    }
}
