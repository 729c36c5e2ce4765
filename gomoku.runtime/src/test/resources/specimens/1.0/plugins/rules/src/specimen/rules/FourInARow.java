package specimen.rules;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Position;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import java.util.Optional;

/** Four in a row wins. */
public final class FourInARow implements RuleSet {
    private static final LineRules LINES = LineRules.inARow(4);

    @Override
    public String id() {
        return "four";
    }

    @Override
    public String name() {
        return "Four in a row";
    }

    @Override
    public Ruling<Position> play(Position position, Move move) {
        if (move.isPass()) {
            return Ruling.refused("There is no passing.");
        }
        Position next = position.after(move);
        return Ruling.accepted(judge(next).map(next::endedBy).orElse(next));
    }

    @Override
    public Optional<Outcome> judge(Position position) {
        return LINES.winIn(position)
                .or(() -> position.board().vacantPoints().isEmpty()
                        ? Optional.of(Outcome.draw(Outcome.Reason.FULL_BOARD, "the board is full"))
                        : Optional.empty());
    }

    @Override
    public Optional<LineRules> description() {
        return Optional.of(LINES);
    }
}
