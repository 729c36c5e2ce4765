package gomoku.study.analysis;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.analysis.ResultDatabase;
import gomoku.api.app.Notices;
import gomoku.api.study.Solver;
import gomoku.study.memory.ResultMemory;
import gomoku.study.memory.ResultStorage;
import gomoku.support.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/**
 * Stands between those who ask how positions stand and the AIs, and remembers the answers. Whoever needs the same answer
 * every time, as the arena does, makes an {@link Analyser} of its own, which has no memory.
 */
@Component(service = AnalysisService.class)
public final class AnalysisService implements AutoCloseable {
    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(5);

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable ResultDatabase database;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Solver solver;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Notices notices;

    private final AiRunner runner;
    private final ResultMemory memory;
    private final ScheduledThreadPoolExecutor thread = Threads.scheduler("gomoku-analysis-memory");

    @Activate
    public AnalysisService(@Reference AiRunner runner) {
        this.runner = runner;
        ResultStorage storage = new ResultStorage(
                () -> Optional.ofNullable(database),
                failure -> Optional.ofNullable(notices).ifPresent(user -> user.warn(failure)));
        memory = new ResultMemory(storage, () -> Optional.ofNullable(solver));
    }

    /** Without a framework. */
    public static AnalysisService standalone(AiRunner runner, Solver solver) {
        AnalysisService service = new AnalysisService(runner);
        service.solver = solver;
        return service;
    }

    /** An analyser that starts from what is remembered, and adds to it. */
    public Analyser open(String aiId, AiOptions options) {
        return new Analyser(runner, aiId, options, Optional.of(this));
    }

    public ResultMemory memory() {
        return memory;
    }

    /** Runs work on the memory in order and off the caller's thread, so that what is kept is there for the next to ask. */
    void later(Duration delay, Runnable work) {
        if (thread.isShutdown()) {
            // Someone may be waiting for it.
            work.run();
        } else {
            var unused = thread.schedule(work, delay.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** Waits for what is still to be kept. */
    @Deactivate
    @Override
    public void close() {
        if (!thread.isShutdown()) {
            Threads.await(List.of(CompletableFuture.runAsync(() -> {}, thread)), TIME_TO_SAVE);
            thread.shutdown();
        }
    }
}
