package gomoku.study.analysis;

import gomoku.api.ai.Thought;
import gomoku.api.rules.Action;
import gomoku.study.memory.Valuations;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * Keeps what an AI says in answer to one question, soon after it says it, so that even a crash loses little.
 *
 * <p>Some engines report that their favourite loses before they have looked at the other moves. So a loss stands for the
 * position only once a deeper report repeats it, or the AI plays that move of its own accord.
 */
final class RememberingSearch {
    /** Lines come in bursts, and at first several bursts a second. */
    private static final Duration DELAY = Duration.ofMillis(500);

    /** The AI's lines by rank, and whether the first is its verdict on all the moves that it was given. */
    record Report(List<Thought> lines, boolean bestStands) {}

    private final AnalysisService service;
    private final Consumer<Report> keep;
    private final AtomicReference<Optional<Report>> unsaved = new AtomicReference<>(Optional.empty());
    private Optional<Report> latest = Optional.empty();
    private OptionalInt lostSinceDepth = OptionalInt.empty();

    RememberingSearch(AnalysisService service, Consumer<Report> keep) {
        this.service = service;
        this.keep = keep;
    }

    synchronized void hear(List<Thought> lines) {
        Thought best = lines.get(0);
        lostSinceDepth =
                Valuations.isLoss(best) ? OptionalInt.of(lostSinceDepth.orElse(best.depth())) : OptionalInt.empty();
        report(new Report(lines, best.rank() == 1 && best.depth() > lostSinceDepth.orElse(-1)));
    }

    /** The AI has chosen without being told to stop. */
    synchronized void conclude(Action choice) {
        latest.map(Report::lines)
                .filter(lines ->
                        choice.point().equals(lines.get(0).line().stream().findFirst()))
                .ifPresent(lines -> report(new Report(lines, true)));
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

    private void report(Report report) {
        latest = Optional.of(report);
        if (unsaved.getAndSet(latest).isEmpty()) {
            service.later(DELAY, this::save);
        }
    }

    private void save() {
        unsaved.getAndSet(Optional.empty()).ifPresent(keep);
    }
}
