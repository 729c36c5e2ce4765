package gomoku.ai.minimax.negotiation;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.List;

/**
 * What the book or one search says of a position.
 *
 * @param estimate its score if play is free from here
 * @param nodes the work that went into that
 * @param moves some distinct moves, the best first
 * @param ranked whether they are the best of all moves
 */
record Survey(Position position, Estimate estimate, long nodes, List<RatedMove> moves, boolean ranked) {
    record RatedMove(Point point, Estimate estimate) {}

    /** A position of which only the score is known. */
    static Survey leaf(Position position, Estimate estimate) {
        return new Survey(position, estimate, 0, List.of(), false);
    }

    Survey after(RatedMove move) {
        return leaf(position.after(Move.at(position.toMove(), move.point())), move.estimate());
    }

    /** After a move that has yet to be found, and will lead to that score. */
    Survey afterSomeMove(Estimate result) {
        return leaf(position.after(Move.pass(position.toMove())), result);
    }
}
