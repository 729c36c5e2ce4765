package gomoku.rules.renju;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.osgi.service.component.annotations.Component;

/** Renju after the rules of the Renju International Federation. Where the first moves go is left to the openings. */
@Component
public final class Renju implements RuleSet {
    private static final int STONES_BEFORE_A_PASS = 3;
    private static final LineRules LINES = LineRules.inARow(5)
            .withOverline(Colour.BLACK, LineRules.Overline.FOUL)
            .withDoublesAsFouls(Colour.BLACK);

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
        Optional<Point> point = move.point();
        return point.isPresent() ? Ruling.accepted(place(position, move.colour(), point.get())) : pass(position, move);
    }

    private static Position place(Position position, Colour colour, Point point) {
        Board before = position.board();
        Position next = position.after(Move.at(colour, point));
        return LINES.winAt(before, point, colour)
                .or(() -> colour == Colour.BLACK && FoulFinder.couldFoul(before, point)
                        ? new FoulFinder(before).foulAt(point).map(foul -> foul.lossAt(point))
                        : Optional.empty())
                .or(() -> drawIfFull(next.board()))
                .map(next::endedBy)
                .orElse(next);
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
        if (position.toMove() == Colour.WHITE) {
            return Map.of();
        }
        FoulFinder finder = new FoulFinder(position.board());
        Map<Point, String> fouls = new TreeMap<>();
        for (Point point : position.board().vacantPoints()) {
            finder.foulAt(point).ifPresent(foul -> fouls.put(point, foul.title()));
        }
        return Collections.unmodifiableMap(fouls);
    }

    /** Of the fouls only an overline shows in a set-up: the others depend on which stone came last. */
    @Override
    public Optional<Outcome> judge(Position setUp) {
        return LINES.winIn(setUp).or(() -> blackOverline(setUp.board())).or(() -> drawIfFull(setUp.board()));
    }

    @Override
    public Optional<LineRules> description() {
        return Optional.of(LINES);
    }

    private static Optional<Outcome> blackOverline(Board board) {
        LineRules sixOrMore = LineRules.inARow(6);
        return board.stones(Colour.BLACK).stream()
                .flatMap(stone -> sixOrMore.winAt(board, stone, Colour.BLACK).stream())
                .findFirst()
                .map(line -> Outcome.win(Colour.WHITE, Outcome.Reason.FOUL, Text.of("Black has a forbidden overline"))
                        .withPoints(line.points()));
    }

    private static Optional<Outcome> drawIfFull(Board board) {
        return board.isFull()
                ? Optional.of(Outcome.draw(Outcome.Reason.FULL_BOARD, "the board is full"))
                : Optional.empty();
    }
}
