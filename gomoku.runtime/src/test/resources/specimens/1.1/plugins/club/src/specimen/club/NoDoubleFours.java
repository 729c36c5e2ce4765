package specimen.club;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Position;
import gomoku.api.fouls.Foul;
import gomoku.api.fouls.FoulRuleSet;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import java.util.Optional;

/** Five in a row, where a double four loses for either colour. */
public final class NoDoubleFours implements FoulRuleSet {
    private static final FoulRules RULES = FoulRules.of(LineRules.inARow(5)).with(Foul.DOUBLE_FOUR);

    @Override
    public String id() {
        return "no-double-fours";
    }

    @Override
    public String name() {
        return "No double fours";
    }

    @Override
    public Optional<FoulRules> foulRules() {
        return Optional.of(RULES);
    }

    @Override
    public Ruling<Position> play(Position position, Move move) {
        return move.isPass() ? Ruling.refused("No passing.") : Ruling.accepted(RULES.after(position, move));
    }
}
