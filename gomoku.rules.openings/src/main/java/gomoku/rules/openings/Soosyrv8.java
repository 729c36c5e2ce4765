package gomoku.rules.openings;

import gomoku.api.board.Colour;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** Two chances to swap, with the number of fifth moves named at move 4. */
@Component(service = OpeningProtocol.class)
public final class Soosyrv8 extends RenjuOpening {
    private static final Text EXPLANATION = Text.of("""
                    The first player lays out one of the 26 openings: a black stone on the centre, a white one \
                    beside it, and a black one in the central 5x5 square. The other player may then swap colours.

                    White plays the fourth move anywhere, and names how many fifth moves Black must offer, from 1 to \
                    8. Black may then swap colours.

                    Black offers that many points for the fifth move, none a mirror image or rotation of another. \
                    White keeps one of them and plays the sixth move, and play is free from there.""");

    public Soosyrv8() {
        super(
                "soosyrv-8",
                Text.of("Soosyrv-8"),
                Text.of(
                        "The first player places three stones, and the other may swap. White plays move 4 and names a number up to 8; Black may swap. Black then offers that many fifth moves and White keeps one."),
                EXPLANATION);
    }

    @Override
    Script script(GameState state) {
        return threeStones()
                .then(ChoiceSteps.colour(Colour.WHITE), PlacementStep.anywhere().beforeSwap())
                .then(ChoiceSteps.count(Colour.WHITE, 8), ChoiceSteps.colour(Colour.BLACK))
                .offers(state.count().orElse(1));
    }
}
