package specimen.club;

import gomoku.api.Ruling;
import gomoku.api.clock.Clocks;
import gomoku.api.record.GameRecord;
import gomoku.api.timer.TimedTurn;
import gomoku.api.timer.UndoTimer;

/** Allows no take-back. */
public final class TouchMove implements UndoTimer {
    @Override
    public Ruling<Clocks> takeBack(TimedTurn turn, GameRecord target) {
        return Ruling.refused("A stone that is played stays.");
    }
}
