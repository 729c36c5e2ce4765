package gomoku.rules.openings;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** One player places three stones and the other chooses a colour. */
@Component(service = OpeningProtocol.class)
public final class Swap extends ScriptedOpening {
    private static final Text EXPLANATION = Text.of("""
                    The first player places three stones anywhere: black, white and black. The other then keeps \
                    White, or swaps and takes Black. Whoever has White plays the fourth stone, and play is free from \
                    there.

                    One player cuts the cake and the other chooses, so the three stones should leave the game even.""");

    public Swap() {
        super(
                "swap",
                Text.of("Swap"),
                Text.of(
                        "The first player places two black stones and a white one anywhere, and the other chooses a colour."),
                EXPLANATION,
                Board.MIN_SIZE);
    }

    @Override
    Script script(GameState state) {
        return new Script()
                .repeat(3, PlacementStep.anywhere().by(Colour.BLACK).beforeSwap())
                .then(ChoiceSteps.colour(Colour.WHITE));
    }
}
