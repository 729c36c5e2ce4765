package gomoku.engine.catalog;

import gomoku.api.Ruling;
import gomoku.api.text.Text;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Calls plug-in code. A failure comes back as text, because an exception that is kept pins its bundle's classes. */
public final class Guard {
    private static final int LONGEST_MESSAGE = 600;

    private static final Text ANY = Text.of("A plug-in");

    private Guard() {}

    /** The result, or a sentence that names the plug-in and the cause. */
    public static <T> Ruling<T> call(Text who, Callable<? extends @Nullable T> work) {
        try {
            T result = work.call();
            return result == null
                    ? Ruling.refused(Text.of("{0} failed: it gave no answer.", who))
                    : Ruling.accepted(result);
        } catch (Throwable failure) {
            failure.printStackTrace(System.err);
            return Ruling.refused(Text.of("{0} failed: {1}", who, Text.capture(() -> describe(failure))));
        }
    }

    /** For questions whose failure is not worth stopping for. The log has the cause. */
    public static <T> T orElse(T fallback, Callable<? extends @Nullable T> work) {
        Ruling<T> answer = call(ANY, work);
        return answer.isAccepted() ? answer.value() : fallback;
    }

    public static void run(Runnable work) {
        orElse(true, () -> {
            work.run();
            return true;
        });
    }

    private static String describe(Throwable failure) {
        String kind = failure.getClass().getSimpleName();
        String message =
                Objects.requireNonNullElse(failure.getLocalizedMessage(), "").strip();
        // A checked exception's message was written for people. Any other makes little sense without its kind.
        boolean isBug = failure instanceof RuntimeException || failure instanceof Error;
        String text = message.isEmpty() ? kind : isBug ? message + " (" + kind + ")" : message;
        if (text.length() > LONGEST_MESSAGE) {
            return text.substring(0, LONGEST_MESSAGE) + "…";
        }
        return text.endsWith(".") || text.endsWith("。") ? text : text + ".";
    }
}
