package gomoku.arena.openings;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.List;

/** Puts an opening on the board. */
final class OpeningReplay {
    private OpeningReplay() {}

    /** The state after the stones, if each may be played and the game goes on. */
    static Ruling<GameState> play(List<Point> stones, Referee referee) {
        Ruling<GameState> state = Ruling.accepted(referee.start());
        for (Point stone : stones) {
            state = state.flatMap(before -> referee.apply(before, Action.place(stone)))
                    .flatMap(after -> after.position().outcome().isPresent()
                            ? Ruling.refused(tr("{0} ends the game, so nothing is left to play.", stone))
                            : Ruling.accepted(after));
        }
        return state;
    }
}
