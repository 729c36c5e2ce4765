package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import java.util.List;
import java.util.Optional;

/**
 * How one position stands.
 *
 * @param winRate for the side to move, from 0 to 1
 * @param best the best move and the play after it; empty where no ordinary move is due
 */
record Assessment(Colour toMove, double winRate, Proof proof, List<Point> best) {
    /** What is proved about the side to move. */
    enum Proof {
        NOTHING,
        FOURS,
        THREATS,
        /** A win that the AI's search proved, or that follows from the next position. */
        WIN,
        LOSS
    }

    static Assessment won(Colour toMove, Proof proof, List<Point> line) {
        return new Assessment(toMove, 1, proof, line);
    }

    static Assessment lost(Colour toMove, List<Point> line) {
        return new Assessment(toMove, 0, Proof.LOSS, line);
    }

    static Assessment ended(Colour toMove, Outcome outcome) {
        return outcome.winner()
                .map(winner -> winner == toMove ? won(toMove, Proof.WIN, List.of()) : lost(toMove, List.of()))
                .orElse(new Assessment(toMove, 0.5, Proof.NOTHING, List.of()));
    }

    double winRateOf(Colour colour) {
        return colour == toMove ? winRate : 1 - winRate;
    }

    boolean isProved() {
        return proof != Proof.NOTHING;
    }

    boolean isWonBy(Colour colour) {
        return isProved() && (proof == Proof.LOSS) != (colour == toMove);
    }

    boolean recommends(Optional<Point> move) {
        return !best.isEmpty() && move.equals(Optional.of(best.get(0)));
    }

    /** The same prospects with no move to recommend, so that the move that follows is not judged. */
    Assessment withoutAdvice() {
        return new Assessment(toMove, winRate, proof, List.of());
    }

    /** Such as "a win by fours". */
    String winInWords() {
        return switch (proof) {
            case FOURS -> tr("a win by fours");
            case THREATS -> tr("a win by threats");
            default -> tr("a forced win");
        };
    }
}
