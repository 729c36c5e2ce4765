package gomoku.support.guard;

/** Tells whether a call has filled the heap, and keeps a reserve on which the program can go on when one has. */
final class Heap {
    private static final Runtime RUNTIME = Runtime.getRuntime();
    private static final long MOST = RUNTIME.maxMemory();
    private static final byte[] EMPTY = {};
    private static final int RESERVE_BYTES = (int) Math.min(16 << 20, MOST / 16);

    private static volatile long lastSample;
    private static volatile boolean isReserveWanted;
    private static volatile byte[] reserve = EMPTY;

    private Heap() {}

    static void wantReserve() {
        isReserveWanted = true;
        sample(); // A plug-in can fill a small heap before the monitor's next round.
    }

    /** One round of the monitor. A reserve that was spent is taken again once there is room. */
    static void sample() {
        lastSample = used();
        if (isReserveWanted && reserve.length == 0 && lastSample < MOST / 2) {
            reserve = new byte[RESERVE_BYTES];
        }
    }

    static long lastSample() {
        return lastSample;
    }

    static void releaseReserve() {
        reserve = EMPTY;
    }

    /** These two are for just after a failed allocation, when all that is in use has survived a full collection. */
    static boolean isFull() {
        return wasFilledSince(0);
    }

    static boolean wasFilledSince(long before) {
        long growth = used() - before;
        return growth > (MOST - before) / 3 * 2 && growth > MOST / 8;
    }

    private static long used() {
        return RUNTIME.totalMemory() - RUNTIME.freeMemory();
    }
}
