package gomoku.study.analysis;

import gomoku.api.ai.Thought;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Keeps what an AI says in answer to one question, soon after it says it, so that even a crash loses little. */
final class RememberingSearch {
    /** Lines come in bursts, and at first several bursts a second. */
    private static final Duration DELAY = Duration.ofMillis(500);

    private final AnalysisService service;
    private final Consumer<List<Thought>> keep;
    private final AtomicReference<List<Thought>> unsaved = new AtomicReference<>(List.of());

    RememberingSearch(AnalysisService service, Consumer<List<Thought>> keep) {
        this.service = service;
        this.keep = keep;
    }

    void hear(List<Thought> lines) {
        if (unsaved.getAndSet(lines).isEmpty()) {
            service.later(DELAY, this::save);
        }
    }

    /** Keeps what is left, and then runs the sequel. */
    void finish(Runnable sequel) {
        service.later(Duration.ZERO, () -> {
            try {
                save();
            } finally {
                sequel.run();
            }
        });
    }

    private void save() {
        List<Thought> lines = unsaved.getAndSet(List.of());
        if (!lines.isEmpty()) {
            keep.accept(lines);
        }
    }
}
