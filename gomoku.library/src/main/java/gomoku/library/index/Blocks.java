package gomoku.library.index;

import gomoku.library.store.Database;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The runs of consecutive game ids that are indexed together, and the arrays of numbers that are stored for them. */
public final class Blocks {
    static final int BITS = 14;
    static final int SIZE = 1 << BITS;

    private Blocks() {}

    public static int of(int game) {
        return game >>> BITS;
    }

    static int offsetOf(int game) {
        return game & (SIZE - 1);
    }

    static int firstGame(int block) {
        return block << BITS;
    }

    /** The blocks that have any of those games, in order. */
    public static int[] having(BitSet games) {
        return IntStream.iterate(
                        games.nextSetBit(0), game -> game >= 0, game -> games.nextSetBit(firstGame(of(game) + 1)))
                .map(Blocks::of)
                .toArray();
    }

    static byte[] encode(int[] numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(numbers);
        return bytes.array();
    }

    static int[] decode(byte[] bytes) throws SQLException {
        if (bytes.length % Integer.BYTES != 0) {
            throw Database.corrupt();
        }
        int[] numbers = new int[bytes.length / Integer.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(numbers);
        return numbers;
    }
}
