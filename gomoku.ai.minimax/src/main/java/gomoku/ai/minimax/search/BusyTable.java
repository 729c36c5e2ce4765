package gomoku.ai.minimax.search;

/**
 * The positions that threads are searching just now, so that each can turn to other moves first (ABDADA). It takes no
 * locks: a lost or stale entry only changes the order of the work.
 */
final class BusyTable {
    /** Below this depth a search is over before another thread could make use of knowing about it. */
    private static final int LEAST_DEPTH = 3 * Selectivity.PLY / 2;

    /** A thread holds a few claims at a time, so this many entries seldom collide. */
    private static final int ENTRIES = 1 << 15;

    private final long[] keys;

    BusyTable(int threads) {
        keys = new long[threads > 1 ? ENTRIES : 0];
    }

    /** Whether the moves of a search of this depth are worth claiming. On one thread they never are. */
    boolean covers(int depth) {
        return depth >= LEAST_DEPTH && keys.length > 0;
    }

    /** Marks a position as being searched, and says whether it was free. */
    boolean claim(long key) {
        if (keys[index(key)] == key) {
            return false;
        }
        keys[index(key)] = key;
        return true;
    }

    void release(long key) {
        if (keys[index(key)] == key) {
            keys[index(key)] = 0;
        }
    }

    private static int index(long key) {
        return (int) key & (ENTRIES - 1);
    }
}
