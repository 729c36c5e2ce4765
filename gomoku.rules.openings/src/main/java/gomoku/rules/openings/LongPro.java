package gomoku.rules.openings;

import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** Pro, with Black's second stone one line further away. */
@Component(service = OpeningProtocol.class)
public final class LongPro extends ScriptedOpening {
    private static final Text EXPLANATION = Text.of("""
                    Black puts the first stone on the centre point, and White plays anywhere. Black's second stone \
                    must then lie outside the central 7x7 square, at least four lines from the first. This costs \
                    Black more than Pro does.

                    Nobody swaps colours, and from the fourth move play is free.""");

    public LongPro() {
        super(
                "long-pro",
                Text.of("Long Pro"),
                Text.of(
                        "Black starts on the centre, and must play the next black stone outside the central 7x7 square."),
                EXPLANATION,
                9);
    }

    @Override
    Script script(GameState state) {
        return new Script().then(PlacementStep.onCentre(), Step.ORDINARY_MOVE, PlacementStep.outsideSquare(7));
    }
}
