package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.Thought;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
        /** A win whose line ends with a four that it would be a foul to block. */
        FOUL,
        /** A win that the AI's search proved, or that follows from the next position. */
        WIN,
        LOSS
    }

    /** Where nothing is proved, a game is as good as lost at this win rate, in hundredths of a percent as it is stored. */
    private static final long HOPELESS = 500;

    /** A difference of win rates that is worth a closer look, well below the usual threshold. */
    private static final double MUCH = 0.09;

    /** The thought must have a win rate. */
    static Assessment of(Colour toMove, Thought thought) {
        int winIn = thought.winIn().orElse(0);
        if (winIn == 0) {
            return new Assessment(toMove, thought.winRate().orElseThrow(), Proof.NOTHING, thought.line());
        }
        return winIn > 0 ? won(toMove, Proof.WIN, thought.line()) : lost(toMove, thought.line());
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

    long percentOf(Colour colour) {
        return Math.round(100 * winRateOf(colour));
    }

    boolean isHopelessFor(Colour colour) {
        return Math.round(10_000 * winRateOf(colour)) <= HOPELESS;
    }

    boolean isHopeless() {
        return isHopelessFor(toMove);
    }

    boolean isMuchBetterThan(Assessment other) {
        return winRate - other.winRateOf(toMove) >= MUCH;
    }

    boolean isProved() {
        return proof != Proof.NOTHING;
    }

    boolean isWonBy(Colour colour) {
        return isProved() && (proof == Proof.LOSS) != (colour == toMove);
    }

    Optional<Point> move() {
        return best.stream().findFirst();
    }

    boolean recommends(Optional<Point> move) {
        return move.isPresent() && move.equals(move());
    }

    /** The same prospects one move earlier, for the side that made that move or passed. */
    Assessment before(Colour mover, Optional<Point> move) {
        List<Point> line = move.map(
                        point -> Stream.concat(Stream.of(point), best.stream()).toList())
                .orElse(List.of());
        if (!isProved()) {
            return new Assessment(mover, winRateOf(mover), Proof.NOTHING, line);
        }
        return isWonBy(mover) ? won(mover, Proof.WIN, line) : lost(mover, line);
    }

    /** What a proof says of the position after the first move of its line. */
    Assessment afterProvedMove() {
        List<Point> rest = best.subList(1, best.size());
        return proof == Proof.LOSS ? won(toMove.other(), Proof.WIN, rest) : lost(toMove.other(), rest);
    }

    /**
     * The assessments that follow this proved one, with the proof carried into them if the game keeps to its line up to
     * the end or the next proof. Else a game that was resigned would seem to have opened up again.
     *
     * @param moves the one that led to each of them
     */
    List<Assessment> carriedInto(List<Assessment> later, List<Optional<Point>> moves) {
        List<Assessment> carried = new ArrayList<>(later);
        Assessment last = this;
        for (int i = 0; i < later.size() && !later.get(i).isProved(); i++) {
            if (!last.isProved() || !last.recommends(moves.get(i)) || later.get(i).toMove == last.toMove) {
                return later;
            }
            last = last.afterProvedMove();
            carried.set(i, last);
        }
        return carried;
    }

    /** The same line, where another move might yet be better. */
    Assessment unproved() {
        return proof == Proof.LOSS ? new Assessment(toMove, 0.01, Proof.NOTHING, best) : this;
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
            case FOUL -> tr("a win by forcing a foul");
            default -> tr("a forced win");
        };
    }
}
