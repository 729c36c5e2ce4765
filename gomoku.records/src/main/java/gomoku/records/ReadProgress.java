package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FormatException;
import gomoku.api.format.ReadOptions;

/** Tells the user how far a reading has come, a hundredth at a time, and ends it when the user has cancelled. */
final class ReadProgress {
    private static final int STEPS = 100;

    private final ReadOptions options;
    private int reported = -1;

    ReadProgress(ReadOptions options) {
        this.options = options;
    }

    /** For a part of the work whose own fractions mean nothing to the user. */
    ReadProgress cancellationOnly() {
        return new ReadProgress(options.withProgress(fraction -> {}));
    }

    /** Parsing is the first half of the work. */
    void parsed(double fraction) throws FormatException {
        report(fraction / 2);
    }

    /** Replaying the moves is the second. */
    void replayed(double fraction) throws FormatException {
        report((1 + fraction) / 2);
    }

    private void report(double fraction) throws FormatException {
        if (options.isCancelled() || Thread.currentThread().isInterrupted()) {
            throw new FormatException(tr("Opening was cancelled."));
        }
        int step = (int) (Math.min(1, fraction) * STEPS);
        if (step > reported) {
            reported = step;
            options.progress().accept((double) step / STEPS);
        }
    }
}
