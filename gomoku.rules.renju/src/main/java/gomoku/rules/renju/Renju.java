package gomoku.rules.renju;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Renju after the rules of the Renju International Federation. Where the first moves go is left to the openings. */
@Component
public final class Renju implements RuleSet {
    private static final int STONES_BEFORE_A_PASS = 3;
    private static final LineRules LINES = LineRules.inARow(5)
            .withOverline(Colour.BLACK, LineRules.Overline.FOUL)
            .withDoublesAsFouls(Colour.BLACK);
    private static final FoulRules RULES = FoulRules.of(LINES);

    @Override
    public String id() {
        return "renju";
    }

    @Override
    public String name() {
        return tr("Renju");
    }

    @Override
    public String summary() {
        return tr(
                "Black wins with exactly five in a row, and loses by making a double three, a double four or six in a row."
                        + " White wins with five or more.");
    }

    @Override
    public String explanation() {
        return tr("""
                    Black moves first, and the players take turns to put a stone on a vacant point. Black wins with \
                    exactly five in a row, across, down or diagonally. White wins with five or more.

                    To offset the first move, Black has three fouls, and loses at once by playing one. An overline \
                    is six or more in a row. A double four is one stone that makes two fours, even on the same line. \
                    A double three is one stone that makes two open threes. White has no fouls.

                    A four is one stone short of exactly five. An open three is one stone short of a straight four, \
                    which can become five at either end. A three counts only if Black could play that stone without \
                    a foul. A four together with one three is allowed, and is Black's usual way to win.

                    A stone that makes exactly five wins, whatever else it makes. Being forced is no excuse: if the \
                    only block of White's four is a foul, Black has lost.

                    Either side may pass from the fourth move on. Two passes in succession, or a full board, are a \
                    draw.""");
    }

    @Override
    public Ruling<Position> play(Position position, Move move) {
        return move.isPass() ? pass(position, move) : Ruling.accepted(RULES.after(position, move));
    }

    private static Ruling<Position> pass(Position position, Move pass) {
        if (position.board().stoneCount() < STONES_BEFORE_A_PASS) {
            return Ruling.refused(tr("A pass is not allowed in the first three moves."));
        }
        Position next = position.after(pass);
        boolean second = position.lastMove().filter(Move::isPass).isPresent();
        return Ruling.accepted(
                second ? next.endedBy(Outcome.draw(Outcome.Reason.PASSES, "both players passed")) : next);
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
    public Optional<LineRules> description() {
        return Optional.of(LINES);
    }
}
