package gomoku.ai.basic;

import gomoku.api.ai.AiProvider;
import gomoku.api.board.Point;
import gomoku.api.text.Text;
import java.util.Optional;
import java.util.OptionalInt;
import org.osgi.service.component.annotations.Component;

/** Completes its own five and blocks fours and open threes; otherwise it plays at random. */
@Component(service = AiProvider.class)
public final class BlockerAi extends BasicAi {
    public BlockerAi() {
        super(
                "blocker",
                Text.of("Blocker"),
                Text.of("Finishes its own five and blocks your fours and open threes, but builds nothing."),
                10);
    }

    @Override
    Optional<Point> prefer(CandidateMoves moves) {
        return moves.winningMove().or(moves::blockOfFour).or(moves::blockOfOpenThree);
    }

    /** Measured against the levels: see docs/engine.md. */
    @Override
    public OptionalInt rating() {
        return OptionalInt.of(260);
    }
}
