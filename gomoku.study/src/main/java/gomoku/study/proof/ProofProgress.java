package gomoku.study.proof;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.study.analysis.Scores;
import java.util.List;

/**
 * How far a proof has come.
 *
 * @param positions how many have been worked on
 * @param share the part of the present tree that is proved, from 0 to 1; it falls when an attack is given up
 * @param winRate the winner's, against the best defence found
 * @param line the moves to where the work is, or to the defence that has held
 */
public record ProofProgress(Colour winner, State state, int positions, double share, double winRate, List<Point> line) {
    /** Only {@code PROVED} says anything for certain. */
    public enum State {
        /** A saved proof is being taken over. */
        CHECKING,
        OPEN,
        PROVED,
        NOT_FOUND,
        TOO_LARGE
    }

    private static final int MOVES_SHOWN = 8;

    public String sentence() {
        String moves =
                Scores.moves(line.stream().limit(MOVES_SHOWN).toList()) + (line.size() > MOVES_SHOWN ? " …" : "");
        return switch (state) {
            case CHECKING -> tr("Checking what was saved. Positions: {0}.", positions);
            case PROVED -> tr("{0} wins against every defence. Positions worked on: {1}.", winner.title(), positions);
            case NOT_FOUND -> tr("No win for {0} was found. Best play seems to be {1}.", winner.title(), moves);
            case TOO_LARGE ->
                tr("The proof has outgrown {0} positions. Prove its branches one by one.", ProofSearch.MOST_NODES);
            case OPEN ->
                tr(
                        "{0}% proved, win rate {1}%, positions: {2}. At {3}",
                        (int) (100 * share), (int) Math.min(99, 100 * winRate), positions, moves);
        };
    }
}
