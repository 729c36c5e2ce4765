package gomoku.rules.openings;

import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** Black's second stone must keep away from the first. */
@Component(service = OpeningProtocol.class)
public final class Pro extends ScriptedOpening {
    private static final Text EXPLANATION = Text.of("""
                    Black puts the first stone on the centre point, and White plays anywhere. Black's second stone \
                    must then lie outside the central 5x5 square, at least three lines from the first, so that the \
                    two cannot work together at once.

                    Nobody swaps colours, and from the fourth move play is free.""");

    public Pro() {
        super(
                "pro",
                Text.of("Pro"),
                Text.of(
                        "Black starts on the centre, and must play the next black stone outside the central 5x5 square."),
                EXPLANATION,
                7);
    }

    @Override
    Script script(GameState state) {
        return new Script().then(PlacementStep.onCentre(), Step.ORDINARY_MOVE, PlacementStep.outsideSquare(5));
    }
}
