package gomoku.testkit;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** A place where a plug-in in a test hangs, deaf to interrupts, until the test closes it. */
public final class Hang implements AutoCloseable {
    private static final String TIMEOUT_PROPERTY = "gomoku.plugins.patience";

    private final Semaphore gate = new Semaphore(0);
    private final AtomicInteger caught = new AtomicInteger();

    /** Plug-ins that arrive in this step get a third of a second for each call. All others keep their usual time. */
    public static void impatiently(Runnable arrival) {
        System.setProperty(TIMEOUT_PROPERTY, "300");
        try {
            arrival.run();
        } finally {
            System.clearProperty(TIMEOUT_PROPERTY);
        }
    }

    /** Hangs if the condition holds. */
    public void when(boolean condition) {
        if (condition) {
            caught.incrementAndGet();
            gate.acquireUninterruptibly();
            gate.release();
        }
    }

    /** How many calls have come here. */
    public int caught() {
        return caught.get();
    }

    /** Lets them all return, now and later. */
    @Override
    public void close() {
        gate.release();
    }
}
