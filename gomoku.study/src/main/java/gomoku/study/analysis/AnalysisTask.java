package gomoku.study.analysis;

import gomoku.api.Ruling;
import gomoku.api.ai.Thinking;
import gomoku.api.ai.Thought;
import gomoku.api.rules.Action;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** One question that an {@link Analyser} is working on. */
public final class AnalysisTask {
    private static final long POLL_MILLIS = 20;

    private final int mostLines;
    private final Predicate<List<Thought>> enough;
    private final Map<Integer, Thought> byRank = new TreeMap<>();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private final CompletableFuture<Ruling<AnalysisResult>> result = new CompletableFuture<>();

    AnalysisTask(
            int mostLines, Predicate<List<Thought>> enough, Function<Consumer<Thought>, Ruling<Thinking<Action>>> ask) {
        this.mostLines = mostLines;
        this.enough = enough;
        Ruling<Thinking<Action>> asked = ask.apply(this::hear);
        if (asked.isRefused()) {
            result.complete(Ruling.refused(asked.refusalText()));
        } else {
            var unusedStop = stopped.thenRun(asked.value()::stop);
            var unused = asked.value().answer().thenAccept(answer -> result.complete(answer.map(this::resultOf)));
        }
    }

    /** Always completes, and never exceptionally. A refusal names the AI and the cause. */
    public CompletableFuture<Ruling<AnalysisResult>> result() {
        return result;
    }

    /** Waits for the result. */
    public Ruling<AnalysisResult> await() throws InterruptedException {
        return await(() -> false).orElseThrow();
    }

    /** The same, unless the wait is cancelled, which stops the AI. */
    public Optional<Ruling<AnalysisResult>> await(BooleanSupplier cancelled) throws InterruptedException {
        while (!cancelled.getAsBoolean()) {
            try {
                return Optional.of(result.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
            } catch (TimeoutException stillThinking) {
                // Only to look at the flag again.
            } catch (ExecutionException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        stop();
        return Optional.empty();
    }

    /** Tells the AI to answer now. Its later thoughts are ignored, so that the result does not depend on how soon it obeys. */
    public void stop() {
        stopped.complete(null);
    }

    private void hear(Thought thought) {
        if (note(thought)) {
            stop();
        }
    }

    private synchronized boolean note(Thought thought) {
        if (stopped.isDone() || thought.rank() > mostLines) {
            return false;
        }
        byRank.put(thought.rank(), thought);
        return enough.test(List.copyOf(byRank.values()));
    }

    private synchronized AnalysisResult resultOf(Action choice) {
        return new AnalysisResult(choice, List.copyOf(byRank.values()));
    }
}
