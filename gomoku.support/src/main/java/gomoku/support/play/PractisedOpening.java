package gomoku.support.play;

import gomoku.api.Ruling;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Point;
import gomoku.api.game.GameSettings;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Lays out the opening that a game is to start from. */
public final class PractisedOpening {
    private PractisedOpening() {}

    /** The steps up to its third stone, with no swap between them; none, if no opening is practised. */
    public static Ruling<List<Node>> steps(GameSettings settings, Referee referee) {
        List<Node> steps = new ArrayList<>();
        GameState state = referee.start();
        for (NamedOpening opening : settings.practisedOpening().stream().toList()) {
            for (Point stone : opening.stones(settings.size())) {
                Ruling<GameState> stayed = referee.apply(state, Action.STAY);
                if (stayed.isAccepted()) {
                    steps.add(Node.of(Action.STAY));
                    state = stayed.value();
                }
                Ruling<GameState> placed = referee.apply(state, Action.place(stone));
                if (placed.isRefused()) {
                    return Ruling.refused(Text.of(
                            "This game cannot start from {0}. {1}",
                            Text.capture(opening::title), placed.refusalText()));
                }
                steps.add(Node.of(Action.place(stone), state.position().toMove()));
                state = placed.value();
            }
        }
        return Ruling.accepted(steps);
    }
}
