package gomoku.gomocup.saved;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Asks an engine for one move, to show the user whether it works. Use it on one thread. */
public final class EngineProbe {
    private static final Budget BUDGET = Budget.of(Duration.ofMillis(500));

    private final BoardService boards;
    private final AiRunner runner;
    private @Nullable AiSession session;

    public EngineProbe(BoardService boards, AiRunner runner) {
        this.boards = boards;
        this.runner = runner;
    }

    /** Completes with a sentence about the move, or with the failure. */
    public CompletableFuture<Ruling<String>> run(String engineId, GameSettings game) {
        cancel();
        Ruling<Referee> referee = boards.referee(game.ruleId(), game.size());
        Ruling<AiSession> opened = referee.flatMap(found -> runner.open(engineId, AiOptions.DEFAULT));
        if (opened.isRefused()) {
            return CompletableFuture.completedFuture(Ruling.refused(opened.refusal()));
        }
        AiSession asked = opened.value();
        session = asked;
        String conditions = referee.value().rules().name() + ", " + game.size() + "×" + game.size();
        return asked.decide(referee.value(), referee.value().start(), BUDGET, thought -> {})
                .answer()
                .thenApply(answer -> {
                    asked.close();
                    return answer.map(move -> tr("It works: it opened with {0} ({1}).", move, conditions));
                });
    }

    public void cancel() {
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
