package gomoku.ai.minimax.time;

import java.util.function.LongPredicate;

/** Counts one thread's nodes, and every so often asks whether to go on. */
public final class NodeCounter {
    /** Small enough that even code which is not yet compiled stops within a few milliseconds. */
    private static final int NODES_BETWEEN_CHECKS = 32;

    private LongPredicate enough = nodes -> false;
    private long nodes;
    private long budgetEnd = Long.MAX_VALUE;
    private boolean ended;
    private boolean stopped;

    /** Counts from zero, until the predicate accepts the count. */
    public void start(LongPredicate enough) {
        this.enough = enough;
        nodes = 0;
        resume();
    }

    /** Counts on after a stop, until the predicate accepts the count again. */
    public void resume() {
        ended = false;
        endBudget();
    }

    /** Stops the work after about so many more nodes, until {@link #endBudget}. */
    public void budget(long more) {
        budgetEnd = nodes + more;
    }

    public void endBudget() {
        budgetEnd = Long.MAX_VALUE;
        stopped = ended;
    }

    public void count() {
        if (++nodes % NODES_BETWEEN_CHECKS == 0) {
            ended = ended || enough.test(nodes);
            stopped = ended || nodes >= budgetEnd;
        }
    }

    public boolean isStopped() {
        return stopped;
    }

    public long nodes() {
        return nodes;
    }
}
