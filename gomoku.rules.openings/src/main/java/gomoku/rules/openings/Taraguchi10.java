package gomoku.rules.openings;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** A chance to swap after each of five moves, or ten fifth moves in place of the last two chances. */
@Component(service = OpeningProtocol.class)
public final class Taraguchi10 extends RenjuOpening {
    private static final Text EXPLANATION = Text.of("""
                    The first stone goes on the centre, the second in the central 3x3 square, the third in the 5x5 \
                    and the fourth in the 7x7. After each of them the player who did not place it may swap colours.

                    The fifth stone goes in the central 9x9 square, and White has a last chance to swap. White plays \
                    the sixth move, and play is free from there.

                    There is another road after the fourth stone: Black does not swap, and offers ten fifth moves \
                    anywhere, none a mirror image or rotation of another. White keeps one of them and plays the \
                    sixth move, with no further swap.""");

    public Taraguchi10() {
        super(
                "taraguchi-10",
                Text.of("Taraguchi-10"),
                Text.of(
                        "The first five stones go in ever larger central squares, and after each the other player may swap. After move 4, Black may instead offer ten fifth moves, of which White keeps one."),
                EXPLANATION);
    }

    @Override
    Script script(GameState state) {
        Script script = new Script()
                .then(PlacementStep.onCentre().beforeSwap(), ChoiceSteps.colour(Colour.WHITE))
                .then(PlacementStep.inSquare(3).beforeSwap(), ChoiceSteps.colour(Colour.BLACK))
                .then(PlacementStep.inSquare(5).beforeSwap(), ChoiceSteps.colour(Colour.WHITE))
                .then(PlacementStep.inSquare(7).beforeSwap())
                .then(ChoiceSteps.colourOr(
                        Colour.BLACK,
                        tr("keep Black and offer ten fifth moves for White to choose from"),
                        tr("Keep Black and offer ten fifth moves")));
        return isExtended(state)
                ? script.offers(10)
                : script.then(PlacementStep.inSquare(9).beforeSwap(), ChoiceSteps.colour(Colour.WHITE));
    }
}
