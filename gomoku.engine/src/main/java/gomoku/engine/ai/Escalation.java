package gomoku.engine.ai;

import gomoku.api.Subscription;
import gomoku.engine.time.Ticker;
import gomoku.support.guard.CallStack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows when a player does not heed the stop flag: first an interrupt, and then it is abandoned. */
final class Escalation {
    static final Duration INTERRUPT_AFTER = Duration.ofMillis(500);
    static final Duration ABANDON_AFTER = Duration.ofSeconds(5);

    private final Ticker ticker;
    private final Runnable abandon;
    private final List<Subscription> steps = new ArrayList<>();
    private @Nullable Thread caller;
    private @Nullable CallStack stack;
    private long call;

    Escalation(Ticker ticker, Runnable abandon) {
        this.ticker = ticker;
        this.abandon = abandon;
    }

    /** The current thread is about to run the player's code. */
    synchronized void enter() {
        caller = Thread.currentThread();
        stack = CallStack.current();
    }

    /** The player's code has returned. No interrupt that was meant for it reaches a later call. */
    synchronized void leave() {
        disarm();
        Thread.interrupted();
    }

    /** Takes no further step against the call that is running. */
    synchronized void disarm() {
        caller = null;
        call++;
        steps.forEach(Subscription::close);
        steps.clear();
    }

    /** The call that is running has been told to stop. */
    synchronized void begin() {
        long stopped = call;
        if (caller != null && steps.isEmpty()) {
            steps.add(ticker.after(INTERRUPT_AFTER, () -> interrupt(stopped)));
            steps.add(ticker.after(ABANDON_AFTER, () -> {
                if (interrupt(stopped)) {
                    abandon.run();
                }
            }));
        }
    }

    private synchronized boolean interrupt(long stopped) {
        if (caller == null || call != stopped) {
            return false;
        }
        if (stack != null && stack.isHeldUp()) {
            // It waits for the rules, whose own time is running. The count starts again.
            steps.forEach(Subscription::close);
            steps.clear();
            begin();
            return false;
        }
        caller.interrupt();
        return true;
    }
}
