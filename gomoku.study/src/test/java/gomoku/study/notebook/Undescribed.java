package gomoku.study.notebook;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;

/** A rule set that does not promise that the stones are its whole state. */
public final class Undescribed implements RuleSet {
    @Override
    public String id() {
        return "undescribed";
    }

    @Override
    public String name() {
        return "Undescribed";
    }

    @Override
    public Ruling<Position> play(Position position, Move move) {
        return Ruling.accepted(position.after(move));
    }
}
