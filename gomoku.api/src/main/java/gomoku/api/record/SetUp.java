package gomoku.api.record;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Stones put on the board or taken off it outside play, and the side to move after that, if it is given. */
public record SetUp(List<Point> black, List<Point> white, List<Point> cleared, Optional<Colour> toMove) {
    /** Copies the lists. */
    public SetUp {
        black = List.copyOf(black);
        white = List.copyOf(white);
        cleared = List.copyOf(cleared);
    }

    /** What turns the empty board into this position. */
    public static SetUp of(Position position) {
        Board board = position.board();
        return new SetUp(
                board.stones(Colour.BLACK), board.stones(Colour.WHITE), List.of(), Optional.of(position.toMove()));
    }

    /** The position with these changes and no moves behind it. Unless it is given, the side with fewer stones moves. */
    public Ruling<Position> applyTo(Position position) {
        Board board = position.board();
        for (Point point :
                Stream.of(black, white, cleared).flatMap(List::stream).toList()) {
            if (!board.contains(point)) {
                return Ruling.refused(tr("{0} is off the {1}x{1} board.", point, board.size()));
            }
            board = board.without(point);
        }
        for (Point point : black) {
            board = board.with(point, Colour.BLACK);
        }
        for (Point point : white) {
            if (board.holds(point, Colour.BLACK)) {
                return Ruling.refused(tr("{0} has both a black and a white stone.", point));
            }
            board = board.with(point, Colour.WHITE);
        }
        boolean blackLeads =
                board.stones(Colour.BLACK).size() > board.stones(Colour.WHITE).size();
        return Ruling.accepted(Position.of(board, toMove.orElse(blackLeads ? Colour.WHITE : Colour.BLACK)));
    }
}
