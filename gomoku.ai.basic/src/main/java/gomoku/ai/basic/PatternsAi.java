package gomoku.ai.basic;

import gomoku.api.ai.AiProvider;
import gomoku.api.board.Point;
import gomoku.api.text.Text;
import java.util.Optional;
import java.util.OptionalInt;
import org.osgi.service.component.annotations.Component;

/** Plays the point with the best shapes for attack and defence, without looking ahead. */
@Component(service = AiProvider.class)
public final class PatternsAi extends BasicAi {
    public PatternsAi() {
        super(
                "patterns",
                Text.of("Patterns"),
                Text.of("Weighs every point for attack and defence, but does not look ahead."),
                25);
    }

    @Override
    Optional<Point> prefer(CandidateMoves moves) {
        return moves.winningMove().or(moves::blockOfFour).or(moves::bestShapes);
    }

    /** Measured against the levels: see docs/engine.md. */
    @Override
    public OptionalInt rating() {
        return OptionalInt.of(950);
    }
}
