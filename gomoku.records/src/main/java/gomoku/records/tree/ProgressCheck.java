package gomoku.records.tree;

import gomoku.api.format.FormatException;

/** Hears of each node of a long job, to report progress and to end the job if it is cancelled or too large. */
@FunctionalInterface
public interface ProgressCheck {
    void check() throws FormatException;
}
