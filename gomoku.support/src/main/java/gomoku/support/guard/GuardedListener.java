package gomoku.support.guard;

import gomoku.api.text.Text;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Guards a plug-in's listener: one that blocks hears no more. The program's own stay as they are, since a front end
 * cannot do without them.
 */
public final class GuardedListener {
    /** For a service that has no way to the user. The log shows where the listener hung. */
    public static final Consumer<Text> ONLY_LOG = System.err::println;

    private GuardedListener() {}

    public static <T> Consumer<T> of(Consumer<T> listener, Consumer<Text> onSetAside) {
        if (Origin.isOwn(listener)) {
            return listener;
        }
        Guard guard = guardOf(listener, onSetAside);
        return news -> guard.callInPlace(Duration.ZERO, Executors.callable(() -> listener.accept(news), true));
    }

    public static Runnable of(Runnable listener, Consumer<Text> onSetAside) {
        if (Origin.isOwn(listener)) {
            return listener;
        }
        Guard guard = guardOf(listener, onSetAside);
        return () -> guard.callInPlace(Duration.ZERO, Executors.callable(listener, true));
    }

    /** For one that may be called on any thread, and so need not take the caller's work with it. */
    public static Runnable apart(Runnable listener, Consumer<Text> onSetAside) {
        if (Origin.isOwn(listener)) {
            return listener;
        }
        Guard guard = guardOf(listener, onSetAside);
        return () -> guard.callApart(Duration.ZERO, Executors.callable(listener, true));
    }

    private static Guard guardOf(Object listener, Consumer<Text> onSetAside) {
        return new Guard(
                Text.of("A listener of {0}", listener.getClass().getNestHost().getName()), listener, onSetAside);
    }
}
