package gomoku.ai.minimax.search;

/** Fibonacci hashing, which lets a small table stand in for one with a place for every pair of cells. */
final class Hashing {
    private static final int GOLDEN_RATIO = 0x9E3779B1;

    private Hashing() {}

    /** The key's place in a table of two to the power of so many bits. */
    static int index(int key, int bits) {
        return (key * GOLDEN_RATIO) >>> (Integer.SIZE - bits);
    }
}
