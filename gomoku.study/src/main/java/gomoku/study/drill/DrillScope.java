package gomoku.study.drill;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Position;
import gomoku.study.book.MoveVerdict;
import gomoku.study.book.Repertoire;
import gomoku.study.book.RepertoireMove;
import java.util.List;

/**
 * The part of a library that is drilled.
 *
 * @param mine the user's colour
 * @param lastMove no line goes beyond so many stones
 */
public record DrillScope(Repertoire library, Position start, Colour mine, int lastMove) {
    public static final int TO_THE_END = Integer.MAX_VALUE;

    /** All of the other side's moves, and of the user's those that do not lose, unless all do. */
    List<RepertoireMove> movesAt(Position position) {
        if (position.board().stoneCount() >= lastMove || position.outcome().isPresent()) {
            return List.of();
        }
        List<RepertoireMove> all = library.movesAt(position);
        List<RepertoireMove> sound = all.stream()
                .filter(move -> move.verdict() != MoveVerdict.LOSING)
                .toList();
        return isMine(position) && !sound.isEmpty() ? sound : all;
    }

    boolean isMine(Position position) {
        return position.toMove() == mine;
    }

    static Position after(Position position, RepertoireMove move) {
        return position.after(Move.at(position.toMove(), move.point()));
    }
}
