package gomoku.ui.swt.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.ui.swt.model.Services;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Asks the strongest AI what it would do, in the game or on the study board. */
final class Hints {
    private static final Duration TIME = Duration.ofSeconds(1);

    private Hints() {}

    /** The answer to the decision that is due. The future never fails. */
    static CompletableFuture<Ruling<Action>> ask(Services services, String ruleId, Referee referee, GameState state) {
        Ruling<AiSession> opened = services.catalog()
                .strongestOpponent(ruleId, state.board().size())
                .map(ai -> services.aiRunner().open(ai.id(), AiOptions.DEFAULT))
                .orElseGet(() -> Ruling.refused(tr("No AI that is installed plays these rules, so there is no hint.")));
        if (opened.isRefused()) {
            return CompletableFuture.completedFuture(Ruling.refused(opened.refusal()));
        }
        AiSession session = opened.value();
        return session.decide(referee, state, Budget.of(TIME), thought -> {})
                .answer()
                .whenComplete((answer, never) -> session.close());
    }

    /** Such as "Hint: j7." or "Hint: Swap: take Black." */
    static String inWords(Action action, Referee referee, GameState state) {
        return referee.decision(state).stream()
                .flatMap(decision -> decision.choices().stream())
                .filter(choice -> choice.action().equals(action))
                .map(choice -> tr("Hint: choose “{0}”.", choice.label()))
                .findFirst()
                .orElse(tr("Hint: {0}.", action));
    }
}
