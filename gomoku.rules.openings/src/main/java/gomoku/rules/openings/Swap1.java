package gomoku.rules.openings;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** The swap after the first move. */
@Component(service = OpeningProtocol.class)
public final class Swap1 extends ScriptedOpening {
    private static final Text EXPLANATION = Text.of("""
                    The first player puts one black stone anywhere. The other then either keeps White and moves, or \
                    swaps and takes Black, which leaves the first player to move as White.

                    A strong first stone would simply be taken over, so choose one that leaves the game even, well \
                    away from the centre.""");

    public Swap1() {
        super(
                "swap1",
                Text.of("Swap after the first move"),
                Text.of("Black plays one stone, and the other player chooses a colour."),
                EXPLANATION,
                Board.MIN_SIZE);
    }

    @Override
    Script script(GameState state) {
        return new Script().then(PlacementStep.anywhere().beforeSwap(), ChoiceSteps.colour(Colour.WHITE));
    }
}
