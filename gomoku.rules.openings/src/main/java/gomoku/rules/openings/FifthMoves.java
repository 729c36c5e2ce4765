package gomoku.rules.openings;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.ShapeSymmetry;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import java.util.List;
import java.util.stream.Collectors;

/** Black offers fifth moves that really differ, and White keeps one. */
final class FifthMoves {
    private FifthMoves() {}

    static Decision offer(GameState state, int count) {
        String prompt = count == 1
                ? tr("Offer one point for Black's fifth move.")
                : tr(
                        "Offer point {0} of {1} for Black's fifth move; White will keep the one it likes best.",
                        state.offers().size() + 1, count);
        Decision.Builder decision =
                Decision.of(state.seatOf(Colour.BLACK), prompt).point(Action.Kind.OFFER);
        List<ShapeSymmetry> symmetries = ShapeSymmetry.of(state.board());
        for (Point offer : state.offers()) {
            for (ShapeSymmetry symmetry : symmetries) {
                Point twin = symmetry.apply(offer);
                decision.except(
                        twin,
                        twin.equals(offer)
                                ? tr("{0} is already offered.", offer)
                                : tr(
                                        "{0} is symmetrical to the offer {1}: it makes the same shape, turned or mirrored.",
                                        twin, offer));
            }
        }
        return decision.build();
    }

    static Decision pick(GameState state) {
        // Sorted, since the order in which they were made tells which the other side likes best.
        String offers = state.offers().stream().sorted().map(Point::toString).collect(Collectors.joining(", "));
        return Decision.of(
                        state.seatOf(Colour.WHITE),
                        tr("Pick the offer that becomes Black's fifth move ({0}); you then play move 6.", offers))
                .point(Action.Kind.PICK)
                .within(state.offers(), tr("Pick one of the offered points: {0}.", offers))
                .build();
    }
}
