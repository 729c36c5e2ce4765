package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FormatException;
import gomoku.support.Printable;

/** Whatever a format does, plug-ins' included, the caller gets words. */
final class Failures {
    @FunctionalInterface
    interface Job<T> {
        T run() throws FormatException;
    }

    private Failures() {}

    static <T> Ruling<T> inWords(Job<T> job) {
        String cause;
        try {
            return Ruling.accepted(job.run());
        } catch (FormatException e) {
            cause = String.valueOf(e.getMessage());
        } catch (OutOfMemoryError e) {
            cause = tr("There is not enough memory for it.");
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            cause = tr("The code for its format failed: {0}", e);
        }
        return Ruling.refused(Printable.words(cause));
    }
}
