package gomoku.api.options;

import gomoku.api.Subscription;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that holds the values of options. They are kept in the settings under their keys, and outlive the bundle
 * that declared them. Any thread may call it, and no method waits.
 */
@ProviderType
public interface Options {
    /** The value for this run, or else the stored one, or else the default. One that it refuses counts as not set. */
    <T> T get(Option<T> option);

    /**
     * Stores the value, and ends an override.
     *
     * @throws IllegalArgumentException if the option refuses it
     */
    <T> void set(Option<T> option, T value);

    /** Forgets the stored value and ends an override, so that the default holds. */
    void reset(Option<?> option);

    /**
     * Sets the value for this run only, as {@code --option} does.
     *
     * @throws IllegalArgumentException if the option refuses it
     */
    <T> void override(Option<T> option, T value);

    /** Whether the value holds for this run only. */
    boolean isOverridden(Option<?> option);

    /** Sends the value each time that this option is set, reset or overridden, on the thread that did so. */
    <T> Subscription watch(Option<T> option, Consumer<T> listener);

    /** Calls the listener each time that any option is set, reset or overridden, on the thread that did so. */
    Subscription subscribe(Runnable listener);
}
