package gomoku.study.analysis;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks one AI how positions stand, for live analysis, hints, reviews and the arena alike. The AI starts at the first
 * question, and again if its bundle has been replaced. Each question stops the one before. Use it on one thread.
 */
public final class Analyser implements AutoCloseable {
    private final AiRunner runner;
    private final String aiId;
    private final AiOptions options;
    private @Nullable AiSession session;

    public Analyser(AiRunner runner, String aiId, AiOptions options) {
        this.runner = runner;
        this.aiId = aiId;
        this.options = options;
    }

    public String aiId() {
        return aiId;
    }

    /** Has the AI think for as long as the budget allows. */
    public AnalysisTask analyse(Referee referee, GameState state, Budget budget) {
        return analyseUntil(referee, state, budget, lines -> false);
    }

    /** The same, but shows the lines to {@code enough}, on any thread, whenever one is renewed, and ends when it says so. */
    public AnalysisTask analyseUntil(Referee referee, GameState state, Budget budget, Predicate<List<Thought>> enough) {
        return new AnalysisTask(
                budget.lines(), enough, thoughts -> session().map(ai -> ai.decide(referee, state, budget, thoughts)));
    }

    private Ruling<AiSession> session() {
        if (session != null && session.isOpen()) {
            return Ruling.accepted(session);
        }
        close();
        Ruling<AiSession> opened = runner.open(aiId, options);
        session = opened.isAccepted() ? opened.value() : null;
        return opened;
    }

    /** Ends the AI's threads and processes, without waiting for them. */
    @Override
    public void close() {
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
