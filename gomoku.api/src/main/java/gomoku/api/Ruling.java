package gomoku.api;

import gomoku.api.text.Text;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a request: a value, or a refusal in words that can be shown to the user. An illegal move is an
 * everyday event, so it is returned and not thrown.
 */
public final class Ruling<T> {
    private static final Text NO_REFUSAL = Text.verbatim("");

    private final @Nullable T value;
    private final Text refusal;

    private Ruling(@Nullable T value, Text refusal) {
        this.value = value;
        this.refusal = refusal;
    }

    /** An acceptance with its value. */
    public static <T> Ruling<T> accepted(T value) {
        return new Ruling<>(Objects.requireNonNull(value), NO_REFUSAL);
    }

    /** A refusal, whose reason is a sentence that names the cause. */
    public static <T> Ruling<T> refused(String reason) {
        return refused(Text.verbatim(reason));
    }

    /** A refusal that may be read later, or by someone with another language. */
    public static <T> Ruling<T> refused(Text reason) {
        return new Ruling<>(null, Objects.requireNonNull(reason));
    }

    /** Whether there is a {@link #value()}. */
    public boolean isAccepted() {
        return value != null;
    }

    /** Whether there is a {@link #refusal()}. */
    public boolean isRefused() {
        return value == null;
    }

    /**
     * The accepted value.
     *
     * @throws IllegalStateException if the request was refused
     */
    public T value() {
        if (value == null) {
            throw new IllegalStateException("Refused: " + refusal);
        }
        return value;
    }

    /** Why the request was refused; empty text when it was accepted. */
    public String refusal() {
        return refusal.toString();
    }

    /** The {@link #refusal()}, to keep or to pass on. */
    public Text refusalText() {
        return refusal;
    }

    /** Changes an accepted value, and passes a refusal on. */
    public <R> Ruling<R> map(Function<? super T, ? extends R> change) {
        return value == null ? refused(refusal) : accepted(change.apply(value));
    }

    /** Goes on to a step that may itself be refused, and passes a refusal on. */
    public <R> Ruling<R> flatMap(Function<? super T, Ruling<R>> next) {
        return value == null ? refused(refusal) : next.apply(value);
    }

    @Override
    public String toString() {
        return value == null ? "refused: " + refusal : "accepted: " + value;
    }
}
