package gomoku.rules.omok;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.Foul;
import gomoku.api.fouls.FoulRuleSet;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** The everyday rule of Korea: exactly five wins, and a double three is a foul for both colours. */
@Component(service = RuleSet.class)
public final class Omok implements FoulRuleSet {
    private static final FoulRules RULES = FoulRules.of(LineRules.inARow(5).withOverline(LineRules.Overline.IGNORED))
            .with(Foul.DOUBLE_THREE);

    @Override
    public String id() {
        return "omok";
    }

    @Override
    public String name() {
        return tr("Omok");
    }

    @Override
    public String summary() {
        return tr("The usual rule in Korea. Exactly five in a row win, and neither side may make a double three.");
    }

    @Override
    public String explanation() {
        return tr("""
                Black begins, and both sides have the same rules. A row of exactly five stones wins, in any \
                direction. Six or more may be played, but do not win. Nobody may pass, and a full board is a draw.

                There is one foul, the double three: one stone that makes two open threes. Whoever plays it loses, \
                unless that stone also makes five. Two fours are allowed, and so is a four with one three.

                An open three is one stone short of a straight four, which can become five at either end. A three \
                does not count if that stone would itself be a foul.

                If the only block of a four is a double three, the defender has lost.""");
    }

    @Override
    public Ruling<Position> play(Position position, Move move) {
        return move.isPass()
                ? Ruling.refused(tr("The omok rules do not allow a pass."))
                : Ruling.accepted(RULES.after(position, move));
    }

    @Override
    public Map<Point, String> forbidden(Position position) {
        return RULES.forbidden(position);
    }

    @Override
    public Optional<Outcome> judge(Position setUp) {
        return RULES.judge(setUp);
    }

    @Override
    public Optional<FoulRules> foulRules() {
        return Optional.of(RULES);
    }
}
