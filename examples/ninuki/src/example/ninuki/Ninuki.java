package example.ninuki;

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
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Ninuki-renju: renju with captures. It has no {@link #description()}, because stones leave the board, so AIs learn
 * what a move does only by calling {@link #play}.
 */
public final class Ninuki implements RuleSet {
    private static final int PAIRS_TO_WIN = 5;
    private static final LineRules EXACTLY_FIVE = LineRules.inARow(5).withOverline(LineRules.Overline.IGNORED);

    @Override
    public String id() {
        return "ninuki";
    }

    @Override
    public String name() {
        return tr("Ninuki-renju");
    }

    @Override
    public String summary() {
        return tr("Flank two stones to capture them. Five captured pairs win, and so do exactly five in a row that a"
                + " capture cannot answer. Black may not make two open threes at once.");
    }

    @Override
    public Ruling<Position> play(Position position, Move move) {
        if (move.isPass()) {
            return Ruling.refused(tr("Ninuki-renju has no passes."));
        }
        Point point = move.point().orElseThrow();
        if (isBarred(position, point)) {
            return Ruling.refused(tr("{0} would give Black two open threes.", point));
        }
        Board board = Captures.after(position.board(), point, move.colour());
        Position next = position.after(move, board, move.colour().other());
        return Ruling.accepted(judge(next).map(next::endedBy).orElse(next));
    }

    @Override
    public Map<Point, String> forbidden(Position position) {
        return position.board().vacantPoints().stream()
                .filter(point -> isBarred(position, point))
                .collect(Collectors.toMap(point -> point, point -> tr("double three")));
    }

    @Override
    public Optional<Outcome> judge(Position position) {
        Colour mover = position.toMove().other();
        if (Captures.pairsTakenBy(mover, position) >= PAIRS_TO_WIN) {
            return Optional.of(Outcome.win(mover, Outcome.Reason.RULE, Text.of("five captured pairs")));
        }
        // The other side's five has had its answer, and still stands.
        return five(position.board(), mover.other())
                .or(() -> five(position.board(), mover).filter(five -> !canAnswerFive(position)))
                .or(() -> position.board().isFull()
                        ? Optional.of(Outcome.draw(Outcome.Reason.FULL_BOARD, Text.of("the board is full")))
                        : Optional.empty());
    }

    /** Whether the side to move has a capture that breaks every five, or that is its fifth. */
    private static boolean canAnswerFive(Position position) {
        Board board = position.board();
        Colour defender = position.toMove();
        int pairs = Captures.pairsTakenBy(defender, position);
        return board.vacantPoints().stream().anyMatch(point -> {
            Board after = Captures.after(board, point, defender);
            int taken = (board.stoneCount() + 1 - after.stoneCount()) / 2;
            return pairs + taken >= PAIRS_TO_WIN
                    || five(after, defender.other()).isEmpty();
        });
    }

    private static Optional<Outcome> five(Board board, Colour colour) {
        return board.stones(colour).stream()
                .flatMap(stone -> EXACTLY_FIVE.winAt(board, stone, colour).stream())
                .findFirst();
    }

    /** A move that captures or makes five is never barred. */
    private static boolean isBarred(Position position, Point point) {
        Board board = position.board();
        return position.toMove() == Colour.BLACK
                && OpenThrees.madeAt(board, point, Colour.BLACK) >= 2
                && Captures.at(board, point, Colour.BLACK).isEmpty()
                && EXACTLY_FIVE.winAt(board, point, Colour.BLACK).isEmpty();
    }
}
