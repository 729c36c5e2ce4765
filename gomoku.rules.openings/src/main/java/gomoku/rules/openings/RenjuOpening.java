package gomoku.rules.openings;

import gomoku.api.board.Colour;
import gomoku.api.board.NamedOpening;
import gomoku.api.rules.GameState;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import java.util.Optional;

/** A procedure of tournament renju, which starts from one of the 26 named openings and presumes Black's fouls. */
abstract class RenjuOpening extends ScriptedOpening {
    /** Room for Taraguchi's largest square, and for more distinct offers than any procedure asks for. */
    private static final int SMALLEST_SIZE = 9;

    RenjuOpening(String id, Text name, Text summary, Text explanation) {
        super(id, name, summary, explanation, SMALLEST_SIZE);
    }

    /** The first player lays out one of the 26 openings. */
    static Script threeStones() {
        return new Script()
                .then(PlacementStep.onCentre())
                .then(PlacementStep.inSquare(3).by(Colour.BLACK).beforeSwap())
                .then(PlacementStep.inSquare(5).beforeSwap());
    }

    @Override
    public boolean suits(RuleSet rules, int size) {
        return super.suits(rules, size)
                && rules.description()
                        .filter(lines -> lines.doublesAreFouls(Colour.BLACK))
                        .isPresent();
    }

    @Override
    public Optional<String> openingName(GameState state) {
        return NamedOpening.of(state.position()).map(NamedOpening::title);
    }
}
