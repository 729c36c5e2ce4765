package gomoku.study.memory;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.analysis.ResultDatabase;
import gomoku.api.analysis.ResultStore;
import gomoku.api.analysis.StoredResult;
import gomoku.support.Listeners;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** Keeps results in the library's database, and in memory while that is missing or fails. Any thread may use it. */
public final class ResultStorage {
    private final Supplier<Optional<ResultDatabase>> database;
    private final Consumer<String> onFailure;
    private final RecentResults recent = new RecentResults();
    private final Listeners<Runnable> listeners = new Listeners<>();
    private final Set<String> toldFailures = ConcurrentHashMap.newKeySet();

    /** {@code onFailure} hears of each kind of failure once. */
    public ResultStorage(Supplier<Optional<ResultDatabase>> database, Consumer<String> onFailure) {
        this.database = database;
        this.onFailure = onFailure;
    }

    /** Calls the listener, on any thread, when what is kept may have changed. */
    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    public boolean isLasting() {
        return database.get().isPresent();
    }

    /** How many results the database holds. */
    public Ruling<Long> count() {
        return lasting().flatMap(found -> {
            try {
                return Ruling.accepted(found.count());
            } catch (IOException failure) {
                return Ruling.refused(cause(failure));
            }
        });
    }

    public Ruling<Boolean> clear() {
        recent.clear();
        try {
            Optional<ResultDatabase> found = database.get();
            if (found.isPresent()) {
                found.get().clear();
            }
            return Ruling.accepted(true);
        } catch (IOException failure) {
            return Ruling.refused(cause(failure));
        } finally {
            listeners.tell(Runnable::run);
        }
    }

    public Ruling<ResultDatabase.Imported> importFile(Path file, DoubleConsumer progress, BooleanSupplier cancelled) {
        Ruling<ResultDatabase.Imported> imported =
                lasting().flatMap(found -> found.importFile(file, progress, cancelled));
        listeners.tell(Runnable::run);
        return imported;
    }

    public static String inWords(ResultDatabase.Imported imported) {
        return (tr("Results imported: {0}.", imported.results()) + " " + String.join(" ", imported.warnings())).strip();
    }

    List<StoredResult> find(Collection<Long> positions) {
        List<StoredResult> found = new ArrayList<>(recent.find(positions));
        database.get().ifPresent(lasting -> {
            try {
                found.addAll(lasting.find(positions));
            } catch (IOException failure) {
                tell(failure);
            }
        });
        return found;
    }

    void put(List<StoredResult> results) {
        try {
            database.get().map(ResultStore.class::cast).orElse(recent).put(results);
        } catch (IOException failure) {
            recent.put(results);
            tell(failure);
        }
        listeners.tell(Runnable::run);
    }

    private Ruling<ResultDatabase> lasting() {
        return database.get()
                .map(Ruling::accepted)
                .orElseGet(() -> Ruling.refused(tr("The library is not installed, so results are not kept on disk.")));
    }

    private void tell(IOException failure) {
        if (toldFailures.add(cause(failure))) {
            onFailure.accept(cause(failure));
        }
    }

    private static String cause(IOException failure) {
        return String.valueOf(failure.getMessage());
    }
}
