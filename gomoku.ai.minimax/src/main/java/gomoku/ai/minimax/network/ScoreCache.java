package gomoku.ai.minimax.network;

import gomoku.ai.minimax.eval.Evaluation;

/**
 * The latest evaluations, by position. A search meets about half of its positions more than once. An entry is a key, with
 * the score, the downside and the upside in place of its low bits. Being one word, it needs no lock between threads.
 */
final class ScoreCache {
    static final long MISS = 0;

    /** Few enough to stay near the processor. */
    private static final int ENTRIES_PER_THREAD = 1 << 15;

    private static final int RISK_BITS = 6;
    private static final int RISK_MASK = (1 << RISK_BITS) - 1;
    private static final int RISK_STEP = Evaluation.UNIT / 16;
    private static final long KEY_MASK = -1L << (Short.SIZE + 2 * RISK_BITS);

    private final long[] entries;

    ScoreCache(int threads) {
        entries = new long[Integer.highestOneBit(threads) * ENTRIES_PER_THREAD];
    }

    long get(long key) {
        long entry = entries[(int) key & (entries.length - 1)];
        return ((entry ^ key) & KEY_MASK) == 0 ? entry : MISS;
    }

    /** Returns the new entry. */
    long put(long key, int score, int downside, int upside) {
        long entry = (key & KEY_MASK) | (steps(upside) << RISK_BITS | steps(downside)) << Short.SIZE | (char) score;
        entries[(int) key & (entries.length - 1)] = entry;
        return entry;
    }

    static int score(long entry) {
        return (short) entry;
    }

    static int downside(long entry) {
        return ((int) entry >> Short.SIZE & RISK_MASK) * RISK_STEP;
    }

    static int upside(long entry) {
        return ((int) entry >> (Short.SIZE + RISK_BITS) & RISK_MASK) * RISK_STEP;
    }

    private static int steps(int risk) {
        return Math.max(1, Math.min(RISK_MASK, risk / RISK_STEP));
    }
}
