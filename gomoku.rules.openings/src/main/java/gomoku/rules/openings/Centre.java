package gomoku.rules.openings;

import gomoku.api.board.Board;
import gomoku.api.board.NamedOpening;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.text.Text;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** The first three stones stay near the centre, and nobody swaps. */
@Component(service = OpeningProtocol.class)
public final class Centre extends ScriptedOpening {
    private static final Text EXPLANATION = Text.of("""
                    Black puts the first stone on the centre point. White puts the second on one of the eight points \
                    around it, and Black the third in the central 5x5 square. These make one of the 26 named \
                    openings.

                    Nobody swaps colours, and from the fourth move play is free.""");

    public Centre() {
        super(
                "centre",
                Text.of("Centre"),
                Text.of(
                        "The first stone goes on the centre, the second beside it and the third in the central 5x5 square."),
                EXPLANATION,
                Board.MIN_SIZE);
    }

    @Override
    Script script(GameState state) {
        return new Script().then(PlacementStep.onCentre(), PlacementStep.inSquare(3), PlacementStep.inSquare(5));
    }

    @Override
    public Optional<String> openingName(GameState state) {
        return NamedOpening.of(state.position()).map(NamedOpening::title);
    }
}
