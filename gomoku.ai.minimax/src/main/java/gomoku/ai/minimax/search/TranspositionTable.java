package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import java.util.function.BooleanSupplier;

/**
 * Remembers what searches found, for all threads at once and without locks: each entry is stored beside its key xor
 * itself, so one that two threads tore apart matches no position.
 */
final class TranspositionTable {
    /** What {@link #probe} returns for an unknown position: an entry with no move and no bound. */
    static final long MISS = Cells.NONE;

    static final int UPPER = 1;
    static final int LOWER = 2;
    static final int EXACT = UPPER | LOWER;

    private static final int BUCKET = 4;
    private static final int AGES = 256;
    private static final int SAMPLE = 256;
    private static final int SLOTS_BETWEEN_POLLS = 1 << 14;

    private volatile long[] slots;
    private int age;

    /** A table of at most the given size. */
    TranspositionTable(long bytes) {
        slots = new long[(int) (fit(bytes) / Long.BYTES)];
    }

    /** The size of the table that would be made for the given allowance. */
    static long fit(long bytes) {
        return Long.highestOneBit(Math.max(1 << 12, Math.min(bytes, 1L << 32)));
    }

    long bytes() {
        return (long) slots.length * Long.BYTES;
    }

    /** Lets the entries of earlier searches give way to new ones. */
    void startSearch() {
        age = (age + 1) % AGES;
    }

    /** Whether most of a sample of the entries is in use. */
    boolean isCrowded() {
        long[] slots = this.slots;
        int used = 0;
        for (int entry = 0; entry < SAMPLE; entry++) {
            used += slots[2 * entry] == 0 ? 0 : 1;
        }
        return used > SAMPLE / 2;
    }

    /**
     * Moves the entries to a larger table, unless it is stopped first. What other threads store meanwhile may be lost,
     * which does no harm.
     */
    void grow(long bytes, BooleanSupplier stop) {
        long[] old = slots;
        long[] larger = new long[(int) (fit(bytes) / Long.BYTES)];
        for (int from = 0; from < old.length; from += 2) {
            if (from % SLOTS_BETWEEN_POLLS == 0 && stop.getAsBoolean()) {
                return;
            }
            if (old[from] != 0) {
                int to = bucket(old[from] ^ old[from + 1], larger) + from % BUCKET;
                larger[to] = old[from];
                larger[to + 1] = old[from + 1];
            }
        }
        slots = larger;
    }

    long probe(long key) {
        long[] slots = this.slots;
        int at = bucket(key, slots);
        long first = slots[at];
        if ((first ^ slots[at + 1]) == key && first != 0) {
            return first;
        }
        long second = slots[at + 2];
        return (second ^ slots[at + 3]) == key && second != 0 ? second : MISS;
    }

    void store(long key, int move, int score, int depth, int bound) {
        long[] slots = this.slots;
        int at = bucket(key, slots);
        boolean inFirst = (slots[at] ^ slots[at + 1]) == key;
        boolean inSecond = (slots[at + 2] ^ slots[at + 3]) == key;
        if (inSecond || (!inFirst && worth(slots[at + 2]) < worth(slots[at]))) {
            at += 2;
        }
        long old = inFirst || inSecond ? slots[at] : MISS;
        if (bound != EXACT && !Score.isProved(score) && worth(old) > depth + 3 * Selectivity.PLY) {
            return;
        }
        long entry = (move == Cells.NONE ? move(old) : move)
                | (long) bound << 10
                | (long) (char) score << 16
                | (long) depth << 32
                | (long) age << 48;
        slots[at] = entry;
        slots[at + 1] = entry ^ key;
    }

    static int move(long entry) {
        return (int) entry & (Cells.LIMIT - 1);
    }

    static int bound(long entry) {
        return (int) entry >> 10 & EXACT;
    }

    static int score(long entry) {
        return (short) (entry >> 16);
    }

    static int depth(long entry) {
        return (char) (entry >> 32);
    }

    private static int bucket(long key, long[] slots) {
        return (int) key & (slots.length - BUCKET);
    }

    private int worth(long entry) {
        int searchesAgo = (age - (int) (entry >> 48)) & (AGES - 1);
        return depth(entry) - searchesAgo * 4 * Selectivity.PLY;
    }
}
