package gomoku.ai.minimax.negotiation;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.List;

/**
 * What the book or one search says of a position.
 *
 * @param appraisal its score if play is free from here
 * @param nodes the work that went into that
 * @param moves some distinct moves, the best first
 * @param ranked whether they are the best of all moves
 */
record Survey(Position position, Appraisal appraisal, long nodes, List<RatedMove> moves, boolean ranked) {
    record RatedMove(Point point, Appraisal appraisal) {}

    /** A position of which only the score is known. */
    static Survey leaf(Position position, Appraisal appraisal) {
        return new Survey(position, appraisal, 0, List.of(), false);
    }

    Survey after(RatedMove move) {
        return leaf(position.after(Move.at(position.toMove(), move.point())), move.appraisal());
    }

    /** After a move that has yet to be found, and will lead to that score. */
    Survey afterSomeMove(Appraisal result) {
        return leaf(position.after(Move.pass(position.toMove())), result);
    }
}
