package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Layout.LANES;
import static gomoku.ai.minimax.network.Layout.WIDTH;

import gomoku.ai.minimax.board.Board;
import gomoku.ai.minimax.board.Looks;
import gomoku.ai.minimax.board.Patterns;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Judge;
import java.util.Arrays;
import java.util.function.Supplier;

/** A network's weights, compiled for one set of rules. Instances never change and may be shared. */
public final class Network implements Judge.Source {
    private static final int LARGEST = 32 * Layout.ONE;

    /** So far below zero that no three other rows lift it above, and not so far that they could make it overflow. */
    private static final short TAKEN = -100 * Layout.ONE;

    final Looks looks;

    /** Both sides' rows for each look, and last those of a cell with a stone, which sees nothing. */
    final short[] rows;

    /** Each side's weights past the rows, at their places in the {@link Layout}, with Black's lanes first. */
    final int[][] heads = new int[2][];

    private final Patterns patterns;
    private final double trust;
    private final Supplier<Kernels> kernels;

    /** A network that computes with the fastest arithmetic that is ready at the time. */
    public Network(Patterns patterns, NetworkFile file, double trust) {
        this(patterns, file, trust, Arithmetic::current);
        Arithmetic.startChoosing();
    }

    Network(Patterns patterns, NetworkFile file, double trust, Supplier<Kernels> kernels) {
        this.patterns = patterns;
        this.trust = trust;
        this.kernels = kernels;
        looks = new Looks(patterns);
        rows = new short[(looks.taken() + 1) * LANES];
        for (int side = Rules.BLACK; side <= Rules.WHITE; side++) {
            for (int look = 0; look < looks.count(); look++) {
                compose(file.side(side), look, side);
            }
            heads[side] = head(file.side(side), side);
        }
        Arrays.fill(rows, looks.taken() * LANES, rows.length, TAKEN);
    }

    @Override
    public Board newBoard(int size) {
        return new Board(size, patterns);
    }

    @Override
    public double trust() {
        return trust;
    }

    @Override
    public Judge judge(Board board) {
        return new NetworkJudge(this, board, kernels);
    }

    private void compose(short[] weights, int look, int side) {
        int row = look * LANES + side * WIDTH;
        int most = looks.isBare(look) ? 0 : LARGEST;
        int[] parts = Layout.parts(looks, look, side);
        for (int i = 0; i < WIDTH; i++) {
            int sum = 0;
            for (int part : parts) {
                sum += weights[part + i];
            }
            rows[row + i] = (short) Math.max(-LARGEST, Math.min(most, sum));
        }
    }

    /** The stored weights put the mover's lanes first, so for White the halves change places. */
    private static int[] head(short[] weights, int side) {
        int[] head = new int[Layout.COUNT];
        for (int i = Layout.MIXING; i < Layout.COUNT; i++) {
            int stored = i;
            if (i < Layout.MIXING_BIAS) {
                stored = Layout.MIXING + ((i - Layout.MIXING) ^ (side * WIDTH * Layout.HIDDEN));
            } else if (i >= Layout.TASTE && i < Layout.NEARNESS) {
                stored = Layout.TASTE + ((i - Layout.TASTE) ^ (side * WIDTH));
            }
            head[i] = weights[stored];
        }
        return head;
    }
}
