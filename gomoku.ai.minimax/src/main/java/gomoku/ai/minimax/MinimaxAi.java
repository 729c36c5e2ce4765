package gomoku.ai.minimax;

import gomoku.ai.minimax.play.Level;
import gomoku.api.ai.AiProvider;
import org.osgi.service.component.annotations.Component;

/** Plain {@code minimax}: the top level, under the name by which hints, matches and the Gomocup brain ask for it. */
@Component(service = AiProvider.class)
public final class MinimaxAi extends LevelAi {
    public MinimaxAi() {
        super(Level.CHAMPION);
    }

    @Override
    public String id() {
        return "minimax";
    }

    @Override
    public int strength() {
        return super.strength() + 1;
    }
}
