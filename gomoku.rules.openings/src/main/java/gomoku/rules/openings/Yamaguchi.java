package gomoku.rules.openings;

import gomoku.api.board.Colour;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** RIF, in which the first player also names the number of fifth moves. */
@Component(service = OpeningProtocol.class)
public final class Yamaguchi extends RenjuOpening {
    private static final Text EXPLANATION = Text.of("""
                    The first player lays out one of the 26 openings: a black stone on the centre, a white one \
                    beside it, and a black one in the central 5x5 square. That player also names how many fifth \
                    moves Black must offer, from 1 to 12. The other player may then swap colours.

                    White plays the fourth move anywhere. Black offers that many points for the fifth move, none a \
                    mirror image or rotation of another. White keeps one of them and plays the sixth move, and play \
                    is free from there. The more offers, the harder for Black.""");

    /** The rule sets no limit, but a choice needs one. */
    private static final int MOST_OFFERS = 12;

    public Yamaguchi() {
        super(
                "yamaguchi",
                Text.of("Yamaguchi"),
                Text.of(
                        "The first player places three stones and names a number, and the other may swap. After move 4, Black offers that many fifth moves and White keeps one."),
                EXPLANATION);
    }

    @Override
    Script script(GameState state) {
        return threeStones()
                .then(
                        ChoiceSteps.count(Colour.BLACK, MOST_OFFERS),
                        ChoiceSteps.colour(Colour.WHITE),
                        Step.ORDINARY_MOVE)
                .offers(state.count().orElse(1));
    }
}
