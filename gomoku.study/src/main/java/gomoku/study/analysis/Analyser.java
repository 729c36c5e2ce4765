package gomoku.study.analysis;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.ai.Thought;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.study.memory.ResultMemory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks one AI how positions stand, for live analysis, hints, reviews and the arena alike. The AI starts at the first
 * question, and again if its bundle has been replaced. Each question stops the one before.
 */
public final class Analyser implements AutoCloseable {
    private final AiRunner runner;
    private final String aiId;
    private final AiOptions options;
    private final Optional<AnalysisService> service;
    private @Nullable AiSession session;
    private boolean closed;

    /** One without a memory, whose answers are the AI's alone. {@link AnalysisService#open} gives the other kind. */
    public Analyser(AiRunner runner, String aiId, AiOptions options) {
        this(runner, aiId, options, Optional.empty());
    }

    Analyser(AiRunner runner, String aiId, AiOptions options, Optional<AnalysisService> service) {
        this.runner = runner;
        this.aiId = aiId;
        this.options = options;
        this.service = service;
    }

    public String aiId() {
        return aiId;
    }

    AiOptions options() {
        return options;
    }

    /** Has the AI think for as long as the budget allows. */
    public AnalysisTask analyse(Referee referee, GameState state, Budget budget) {
        return analyseUntil(referee, state, budget, lines -> false);
    }

    /** The same, but shows the lines to {@code enough}, on any thread, whenever one is renewed, and ends when it says so. */
    public AnalysisTask analyseUntil(Referee referee, GameState state, Budget budget, Predicate<List<Thought>> enough) {
        return watch(
                referee, state, budget, (lines, heard) -> !heard.isEmpty() && !lines.isEmpty() && enough.test(lines));
    }

    AnalysisTask watch(Referee referee, GameState state, Budget budget, AnalysisTask.Watcher watcher) {
        AnalysisTask task = new AnalysisTask(budget.lines(), watcher);
        if (service.isPresent()
                && referee.decision(state).filter(Decision::isOrdinary).isPresent()) {
            service.get().later(Duration.ZERO, () -> startFromMemory(task, service.get(), referee, state, budget));
        } else {
            task.start(thoughts -> decide(referee, state, budget, thoughts));
        }
        return task;
    }

    private void startFromMemory(
            AnalysisTask task, AnalysisService from, Referee referee, GameState state, Budget budget) {
        ResultMemory memory = from.memory();
        Position position = state.position();
        try {
            SearchPlan plan = new SearchPlan(referee.rules(), position, budget, memory.recall(referee, position, aiId));
            task.draw(
                    plan,
                    new RememberingSearch(
                            from,
                            report -> memory.remember(
                                    referee,
                                    position,
                                    aiId,
                                    report.lines(),
                                    report.bestStands() && plan.isComplete())));
            task.start(thoughts -> decide(referee, state, plan.budget(), thoughts));
        } catch (RuntimeException failure) {
            // The rule set is a plug-in, and whoever waits for the task must hear of it.
            task.start(thoughts -> Ruling.refused(tr("The analysis could not start: {0}", failure)));
        }
    }

    private synchronized Ruling<Thinking<Action>> decide(
            Referee referee, GameState state, Budget budget, Consumer<Thought> thoughts) {
        return session().map(ai -> ai.decide(referee, state, budget, thoughts));
    }

    private Ruling<AiSession> session() {
        if (closed) {
            return Ruling.refused(tr("The analysis was stopped."));
        }
        if (session != null && session.isOpen()) {
            return Ruling.accepted(session);
        }
        closeSession();
        Ruling<AiSession> opened = runner.open(aiId, options);
        session = opened.isAccepted() ? opened.value() : null;
        return opened;
    }

    private void closeSession() {
        if (session != null) {
            session.close();
            session = null;
        }
    }

    /** Ends the AI's threads and processes for good, without waiting for them. */
    @Override
    public synchronized void close() {
        closed = true;
        closeSession();
    }
}
