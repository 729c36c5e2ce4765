package gomoku.lab.duel;

import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.time.TimeManager;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;

/**
 * How long a move may take: so many nodes, which repeats exactly, or so many milliseconds of the thread's own processor
 * time, which counts speed too. Other work on the machine takes nothing from either.
 */
public record MoveLimit(int amount, boolean isTime) {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** Reads "5000" as nodes, and "10ms" as time. */
    public static MoveLimit parse(String option, String text) {
        if (!text.matches("[1-9]\\d{0,8}(ms)?")) {
            throw new IllegalArgumentException(
                    option + " is nodes such as 5000, or a time such as 10ms, not " + text + ".");
        }
        return new MoveLimit(Integer.parseInt(text.replace("ms", "")), text.endsWith("ms"));
    }

    /** A request whose time, if it has one, runs from now. */
    SearchRequest request() {
        long nanos = TimeUnit.MILLISECONDS.toNanos(amount);
        SearchRequest request = new SearchRequest().stopEarly();
        return isTime
                ? request.time(new TimeManager(THREADS::getCurrentThreadCpuTime, nanos, nanos))
                : request.nodes(amount);
    }

    @Override
    public String toString() {
        return amount + (isTime ? " ms" : " nodes");
    }
}
