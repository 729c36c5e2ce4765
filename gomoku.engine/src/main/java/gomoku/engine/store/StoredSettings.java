package gomoku.engine.store;

import gomoku.api.Subscription;
import gomoku.api.app.Settings;
import gomoku.support.Threads;
import gomoku.support.guard.Guard;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Settings in memory, whose changes a background thread takes to the file. */
@Component(service = Settings.class)
public final class StoredSettings implements Settings, AutoCloseable {
    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(2);

    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);

    private final Home home;
    private final SettingsFile file;
    private final Map<String, String> values;
    private final Map<String, Optional<String>> unsaved = new HashMap<>();
    private final ScheduledExecutorService writer = Threads.scheduler("gomoku-settings");

    @Activate
    public StoredSettings(@Reference Home home) {
        this.home = home;
        file = new SettingsFile(home);
        values = new ConcurrentHashMap<>(file.load());
        // Starts the thread now: later a plug-in could be on the stack, and a thread remembers who started it.
        writer.execute(() -> {});
    }

    @Override
    public Path home() {
        return home.folder();
    }

    @Override
    public Optional<String> get(String key) {
        return Optional.ofNullable(values.get(key));
    }

    @Override
    public Map<String, String> startingWith(String prefix) {
        Map<String, String> found = new TreeMap<>(values);
        found.keySet().removeIf(key -> !key.startsWith(prefix));
        return Collections.unmodifiableMap(found);
    }

    @Override
    public synchronized void put(String key, String value) {
        if (!value.equals(values.put(key, value))) {
            changed(key, Optional.of(value));
        }
    }

    @Override
    public synchronized void remove(String key) {
        if (values.remove(key) != null) {
            changed(key, Optional.empty());
        }
    }

    @Override
    public Subscription follow(String prefix, Runnable listener) {
        long pause = BETWEEN_LOOKS.toMillis();
        // On the writer's thread, so that the file is never read while a change is on its way to it.
        Future<?> looks = writer.scheduleWithFixedDelay(
                () -> {
                    if (file.reread().filter(stored -> takeIn(stored, prefix)).isPresent()) {
                        Guard.run(listener);
                    }
                },
                pause,
                pause,
                TimeUnit.MILLISECONDS);
        return () -> looks.cancel(false);
    }

    @Deactivate
    @Override
    public void close() {
        CompletableFuture<Void> saved;
        synchronized (this) {
            if (writer.isShutdown()) {
                return;
            }
            saved = CompletableFuture.runAsync(this::save, writer);
            writer.shutdown();
        }
        Threads.await(List.of(saved), TIME_TO_SAVE);
    }

    private void changed(String key, Optional<String> value) {
        unsaved.put(key, value);
        if (!writer.isShutdown()) {
            writer.execute(this::save);
        }
    }

    /** Returns whether anything was new. A change made here that is not saved yet stands. */
    private synchronized boolean takeIn(Map<String, String> stored, String prefix) {
        Map<String, String> before = startingWith(prefix);
        Predicate<String> isFollowed = key -> key.startsWith(prefix) && !unsaved.containsKey(key);
        values.keySet().removeIf(key -> isFollowed.test(key) && !stored.containsKey(key));
        stored.forEach((key, value) -> {
            if (isFollowed.test(key)) {
                values.put(key, value);
            }
        });
        return !startingWith(prefix).equals(before);
    }

    private void save() {
        Map<String, Optional<String>> changes;
        synchronized (this) {
            changes = Map.copyOf(unsaved);
        }
        if (!changes.isEmpty() && file.merge(changes)) {
            synchronized (this) {
                changes.forEach(unsaved::remove);
            }
        }
    }
}
