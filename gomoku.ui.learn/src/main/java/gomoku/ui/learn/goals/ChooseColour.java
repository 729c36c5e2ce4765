package gomoku.ui.learn.goals;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.study.Solver.Finding;
import gomoku.api.study.Solver.Means;
import gomoku.api.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** As in a swap opening, the learner has the colour to move and may stay or swap. The right colour wins by force. */
public record ChooseColour() implements Goal {
    @Override
    public Feedback judge(Examiner examiner, Position position, Action answer) {
        Finding attack = examiner.attack(position, Means.FOURS);
        Finding win = attack.isWin() ? attack : examiner.defend(position);
        if (!win.isWin()) {
            throw new IllegalStateException("Neither side is proved to win " + position);
        }
        Colour winner = attack.isWin() ? position.toMove() : position.toMove().other();
        List<Point> line = win.line();
        Feedback feedback = answer.equals(Action.STAY) == attack.isWin()
                ? Feedback.solved(position)
                : Feedback.wrong(position, Text.of("Follow the numbers: {0} wins.", winner.titleText()));
        return feedback.showingMoves(line, position.toMove());
    }

    @Override
    public Optional<Action> solve(Examiner examiner, Position position) {
        return Stream.of(Action.STAY, Action.SWAP)
                .filter(answer -> judge(examiner, position, answer).result() == Feedback.Result.SOLVED)
                .findFirst();
    }

    @Override
    public boolean asksForColour() {
        return true;
    }
}
