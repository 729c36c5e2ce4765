package specimen.ai;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import java.util.List;
import java.util.Optional;

/** Plays the first point that it may: a1, a2 and so on. It leaves every default of its interfaces as it is. */
public final class Climber implements AiProvider {
    @Override
    public String id() {
        return "climber";
    }

    @Override
    public String name() {
        return tr("Climber");
    }

    @Override
    public AiPlayer create(AiOptions options) {
        return turn -> {
            var fouls = turn.referee().rules().forbidden(turn.position());
            Optional<Point> first = turn.position().board().vacantPoints().stream()
                    .filter(point -> !fouls.containsKey(point))
                    .findFirst();
            turn.report(Thought.about(List.of(first.orElseThrow())).build());
            return first.orElseThrow();
        };
    }
}
