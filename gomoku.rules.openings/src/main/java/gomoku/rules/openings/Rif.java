package gomoku.rules.openings;

import gomoku.api.board.Colour;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** The classic opening rule of the Renju International Federation. */
@Component(service = OpeningProtocol.class)
public final class Rif extends RenjuOpening {
    private static final Text EXPLANATION = Text.of("""
                    The first player lays out one of the 26 openings: a black stone on the centre, a white one \
                    beside it, and a black one in the central 5x5 square. The other player may then swap colours.

                    White plays the fourth move anywhere. Black offers two points for the fifth move, which must not \
                    be mirror images or rotations of each other. White keeps one of them and plays the sixth move, \
                    and play is free from there.""");

    public Rif() {
        super(
                "rif",
                Text.of("RIF"),
                Text.of(
                        "The first player places three stones, and the other may swap. After move 4, Black offers two fifth moves and White keeps one."),
                EXPLANATION);
    }

    @Override
    Script script(GameState state) {
        return threeStones()
                .then(ChoiceSteps.colour(Colour.WHITE), Step.ORDINARY_MOVE)
                .offers(2);
    }
}
