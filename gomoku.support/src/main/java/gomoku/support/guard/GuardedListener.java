package gomoku.support.guard;

import gomoku.api.text.Text;
import java.time.Duration;
import java.util.function.Consumer;

/** A plug-in's listener. One that blocks the thread that tells it hears no more. */
public final class GuardedListener<T> implements Consumer<T> {
    private final Consumer<T> listener;
    private final Guard guard;

    private GuardedListener(Consumer<T> listener, Guard guard) {
        this.listener = listener;
        this.guard = guard;
    }

    /** The program's own listeners stay as they are, since a front end cannot do without them. */
    public static <T> Consumer<T> of(Consumer<T> listener, Consumer<Text> onSetAside) {
        String owner = listener.getClass().getNestHost().getName();
        return owner.startsWith("gomoku.")
                ? listener
                : new GuardedListener<>(listener, new Guard(Text.of("A listener of {0}", owner), listener, onSetAside));
    }

    @Override
    public void accept(T news) {
        guard.callInPlace(Duration.ZERO, () -> {
            listener.accept(news);
            return true;
        });
    }
}
