package gomoku.study.proof;

import gomoku.api.board.Colour;
import gomoku.api.board.Position;
import gomoku.study.RuledPosition;

/** What is to be proved: that this colour wins the position, whichever is to move. */
public record ProofGoal(RuledPosition subject, Colour winner) {
    /** Whether it is the same stones under the same rules, by whatever order of moves. */
    boolean isSameAs(ProofGoal other) {
        Position mine = subject.position();
        Position theirs = other.subject.position();
        return winner == other.winner
                && subject.ruleId().equals(other.subject.ruleId())
                && mine.board().equals(theirs.board())
                && mine.toMove() == theirs.toMove();
    }
}
