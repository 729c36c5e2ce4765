package gomoku.engine.ai;

import gomoku.api.Ruling;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.Turn;
import gomoku.api.ai.UnsupportedPositionException;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.text.Text;
import java.util.Optional;

/** Gets a player's answer to a decision, and has the referee check it. */
final class CheckedAnswers {
    private CheckedAnswers() {}

    static Ruling<Action> decide(Text name, AiPlayer player, Turn turn, PlayerRules rules) throws Exception {
        Optional<Action> answer;
        try {
            answer = turn.decision().isOrdinary()
                    ? Optional.ofNullable(player.chooseMove(turn)).map(Action::place)
                    : Optional.of(negotiate(player, turn));
        } catch (UnsupportedPositionException e) {
            return Ruling.refused(
                    Text.of("{0} cannot play from here. {1}", name, Text.capture(e::getLocalizedMessage)));
        } catch (Exception | LinkageError | AssertionError failure) {
            rules.noteFailure(failure);
            throw failure;
        }
        if (answer.isEmpty()) {
            return Ruling.refused(Text.of("{0} failed: it gave no answer.", name));
        }
        Ruling<GameState> checked = turn.referee().apply(turn.state(), answer.get());
        if (checked.isAccepted()) {
            return Ruling.accepted(answer.get());
        }
        rules.noteRefusal(turn.referee(), checked.refusalText());
        return Ruling.refused(Text.of("{0} answered illegally: {1}", name, checked.refusalText()));
    }

    private static Action negotiate(AiPlayer player, Turn turn) throws Exception {
        Optional<Action> own = player.negotiate(turn);
        return own.isPresent() ? own.get() : FallbackNegotiator.answer(player, turn);
    }
}
