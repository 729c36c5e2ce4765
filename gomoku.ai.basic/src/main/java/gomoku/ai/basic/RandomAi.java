package gomoku.ai.basic;

import gomoku.api.ai.AiProvider;
import gomoku.api.board.Point;
import gomoku.api.text.Text;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Plays any legal point near the stones. */
@Component(service = AiProvider.class)
public final class RandomAi extends BasicAi {
    public RandomAi() {
        super("random", Text.of("Random"), Text.of("Plays anywhere near the stones, with no plan at all."), 0);
    }

    @Override
    Optional<Point> prefer(CandidateMoves moves) {
        return Optional.empty();
    }
}
