package gomoku.study.analysis;

import gomoku.api.Ruling;
import gomoku.api.ai.Thinking;
import gomoku.api.ai.Thought;
import gomoku.api.rules.Action;
import gomoku.study.memory.Valuations;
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
import org.jspecify.annotations.Nullable;

/** One question that an {@link Analyser} is working on. */
public final class AnalysisTask {
    private static final long POLL_MILLIS = 20;

    /** Hears the lines to show, and those that the AI itself has given, and says whether that is enough. */
    interface Watcher {
        boolean isEnough(List<Thought> lines, List<Thought> heard);
    }

    private final Watcher watcher;
    private final Map<Integer, Thought> byRank = new TreeMap<>();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private final CompletableFuture<Ruling<AnalysisResult>> result = new CompletableFuture<>();
    private int mostLines;
    private @Nullable SearchPlan plan;
    private volatile @Nullable RememberingSearch keeper;

    AnalysisTask(int mostLines, Watcher watcher) {
        this.mostLines = mostLines;
        this.watcher = watcher;
    }

    /** Has the task draw on what is remembered, and add to it. Call it before the start. */
    synchronized void draw(SearchPlan from, RememberingSearch into) {
        plan = from;
        mostLines = from.linesToSearch();
        keeper = into;
        var unused = stopped.thenRun(() -> into.finish(() -> {}));
        if (!stopped.isDone() && watcher.isEnough(lines(), List.of())) {
            stop();
        }
    }

    void start(Function<Consumer<Thought>, Ruling<Thinking<Action>>> ask) {
        Ruling<Thinking<Action>> asked = ask.apply(this::hear);
        if (asked.isRefused()) {
            result.complete(Ruling.refused(asked.refusalText()));
        } else {
            var unusedStop = stopped.thenRun(asked.value()::stop);
            var unused = asked.value().answer().thenAccept(answer -> finish(answer.map(this::resultOf)));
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
        List<Thought> heard = List.copyOf(byRank.values());
        Optional.ofNullable(keeper).ifPresent(into -> into.hear(heard));
        return watcher.isEnough(lines(), heard);
    }

    private List<Thought> lines() {
        List<Thought> heard = List.copyOf(byRank.values());
        return plan == null ? heard : plan.merge(heard);
    }

    /** A win that is remembered goes before a choice that the AI made without seeing it. */
    private synchronized AnalysisResult resultOf(Action choice) {
        Optional.ofNullable(keeper).filter(any -> !stopped.isDone()).ifPresent(into -> into.conclude(choice));
        List<Thought> lines = lines();
        boolean won = plan != null && !lines.isEmpty() && Valuations.isWin(lines.get(0));
        return new AnalysisResult(won ? Action.place(Valuations.move(lines.get(0))) : choice, lines);
    }

    /** Whoever hears the result finds it in the memory too. */
    private void finish(Ruling<AnalysisResult> answer) {
        Optional.ofNullable(keeper)
                .ifPresentOrElse(into -> into.finish(() -> result.complete(answer)), () -> result.complete(answer));
    }
}
