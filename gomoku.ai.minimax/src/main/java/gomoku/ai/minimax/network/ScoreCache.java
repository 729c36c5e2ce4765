package gomoku.ai.minimax.network;

import gomoku.ai.minimax.eval.Evaluator;

/** One thread's latest scores, by position. A search meets about half of its positions more than once. */
final class ScoreCache {
    /** Few enough to stay near the processor. */
    private static final int ENTRIES = 1 << 15;

    private static final long SCORE_BITS = 0xffff;

    /** Each is a key, with the score in place of its low bits. Zero stands for none. */
    private final long[] entries = new long[ENTRIES];

    int get(long key) {
        long entry = entries[(int) key & (ENTRIES - 1)];
        return ((entry ^ key) & ~SCORE_BITS) == 0 && entry != 0 ? (short) entry : Evaluator.UNKNOWN;
    }

    void put(long key, int score) {
        entries[(int) key & (ENTRIES - 1)] = (key & ~SCORE_BITS) | (score & SCORE_BITS);
    }
}
