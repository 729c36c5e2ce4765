package gomoku.rules.openings;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** Swap, in which the second player may instead add two stones and hand the choice back. */
@Component(service = OpeningProtocol.class)
public final class Swap2 extends ScriptedOpening {
    private static final Text EXPLANATION = Text.of("""
                    The first player places three stones anywhere: black, white and black.

                    The other then has three answers: keep White and play on, swap and take Black, or add a white \
                    and a black stone and let the first player choose the colour.

                    Once the colours are settled White moves, and play is free. Whoever places stones should leave \
                    the game even, since the opponent chooses next.""");

    public Swap2() {
        super(
                "swap2",
                Text.of("Swap2"),
                Text.of(
                        "The first player places three stones. The other chooses a colour, or adds two stones and hands the choice back."),
                EXPLANATION,
                Board.MIN_SIZE);
    }

    @Override
    Script script(GameState state) {
        Script script = new Script()
                .repeat(3, PlacementStep.anywhere().by(Colour.BLACK).beforeSwap())
                .then(ChoiceSteps.colourOr(
                        Colour.WHITE, tr("add two stones and let your opponent choose"), tr("Add two stones")));
        if (isExtended(state)) {
            script.repeat(2, PlacementStep.anywhere().by(Colour.WHITE).beforeSwap())
                    .then(ChoiceSteps.colour(Colour.BLACK));
        }
        return script;
    }
}
