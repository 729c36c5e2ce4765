package gomoku.engine.options;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.app.Settings;
import gomoku.api.options.Option;
import gomoku.api.options.Options;
import gomoku.support.Listeners;
import gomoku.support.guard.GuardedListener;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * The settings, read as options, with this run's overrides on top. It knows no provider, so that a component can both
 * declare options and read them without a circular reference.
 */
@Component(immediate = true)
public final class OptionValues implements Options {
    private final Settings settings;
    private final Map<String, String> overrides = new ConcurrentHashMap<>();
    private final Listeners<Consumer<String>> listeners = new Listeners<>();

    @Activate
    public OptionValues(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public <T> T get(Option<T> option) {
        return option.read(Optional.ofNullable(overrides.get(option.key())).or(() -> settings.get(option.key())));
    }

    @Override
    public <T> void set(Option<T> option, T value) {
        settings.put(option.key(), asText(option, value));
        overrides.remove(option.key());
        listeners.tell(listener -> listener.accept(option.key()));
    }

    @Override
    public void reset(Option<?> option) {
        settings.remove(option.key());
        overrides.remove(option.key());
        listeners.tell(listener -> listener.accept(option.key()));
    }

    @Override
    public <T> void override(Option<T> option, T value) {
        overrides.put(option.key(), asText(option, value));
        listeners.tell(listener -> listener.accept(option.key()));
    }

    @Override
    public boolean isOverridden(Option<?> option) {
        return overrides.containsKey(option.key());
    }

    @Override
    public <T> Subscription watch(Option<T> option, Consumer<T> listener) {
        Consumer<T> guarded = GuardedListener.of(listener, GuardedListener.ONLY_LOG);
        return listeners.add(key -> {
            if (key.equals(option.key())) {
                guarded.accept(get(option));
            }
        });
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        Runnable guarded = GuardedListener.of(listener, GuardedListener.ONLY_LOG);
        return listeners.add(key -> guarded.run());
    }

    private static <T> String asText(Option<T> option, T value) {
        Ruling<T> checked = option.parse(value.toString());
        if (checked.isRefused()) {
            throw new IllegalArgumentException(checked.refusal());
        }
        return checked.value().toString();
    }
}
