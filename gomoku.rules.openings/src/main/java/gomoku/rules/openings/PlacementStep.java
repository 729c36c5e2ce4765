package gomoku.rules.openings;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import java.util.List;
import java.util.Optional;

/**
 * A step that places the next stone, in a ring of points around the centre.
 *
 * @param where the ring in words
 * @param placer the colour whose holder places the stone, if that is not always the stone's own
 */
record PlacementStep(String where, int nearest, int furthest, Optional<Colour> placer, boolean swapFollows)
        implements Step {
    private static final int UNBOUNDED = Board.MAX_SIZE;

    static PlacementStep anywhere() {
        return ring(tr("anywhere"), 0, UNBOUNDED);
    }

    static PlacementStep onCentre() {
        return ring(tr("on the centre point"), 0, 0);
    }

    static PlacementStep inSquare(int side) {
        return ring(tr("in the central {0}x{0} square", side), 0, side / 2);
    }

    static PlacementStep outsideSquare(int side) {
        return ring(tr("outside the central {0}x{0} square", side), side / 2 + 1, UNBOUNDED);
    }

    private static PlacementStep ring(String where, int nearest, int furthest) {
        return new PlacementStep(where, nearest, furthest, Optional.empty(), false);
    }

    PlacementStep by(Colour holder) {
        return new PlacementStep(where, nearest, furthest, Optional.of(holder), swapFollows);
    }

    PlacementStep beforeSwap() {
        return new PlacementStep(where, nearest, furthest, placer, true);
    }

    @Override
    public Decision decision(GameState state) {
        Colour stone = state.position().toMove();
        Point centre = state.board().centre();
        int number = state.position().moveCount() + 1;
        String place = furthest == 0 ? tr("{0}, {1}", where, centre) : where;
        String kind = stone == Colour.BLACK ? tr("a black one") : tr("a white one");
        String prompt = swapFollows && furthest > 0
                ? tr(
                        "Place stone {0}, {1}, {2}; keep the game even, as your opponent gets to choose a colour.",
                        number, kind, place)
                : tr("Place stone {0}, {1}, {2}.", number, kind, place);
        Decision.Builder decision =
                Decision.of(state.seatOf(placer.orElse(stone)), prompt).point(Action.Kind.PLACE);
        if (nearest > 0 || furthest < UNBOUNDED) {
            List<Point> ring = state.board().vacantPoints().stream()
                    .filter(point -> point.distanceTo(centre) >= nearest && point.distanceTo(centre) <= furthest)
                    .toList();
            decision.within(ring, tr("Stone {0} must go {1}.", number, place));
        }
        return decision.build();
    }
}
