package gomoku.ui.study.board;

import gomoku.api.net.NetworkGame;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Selection;
import gomoku.api.ui.Workbench;
import gomoku.study.RuledPosition;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.analysis.Hints;
import gomoku.study.review.NotebookReview;
import gomoku.study.threats.BoardDefences;
import gomoku.study.threats.BoardThreats;
import gomoku.study.threats.NotebookSolver;
import java.util.Optional;

/** The help that the program gives with a position. It follows the workbench's selection, where help is fair. */
public record Advice(
        Workbench workbench,
        BoardAnalysis analysis,
        BoardThreats threats,
        BoardDefences defences,
        Hints hints,
        NotebookSolver solver,
        NotebookReview review) {
    /** Whether advice would be unfair to an opponent on the network. */
    public static boolean isBarred(Workbench workbench) {
        return workbench
                .game()
                .filter(game -> game instanceof NetworkGame network && network.barsAdvice())
                .isPresent();
    }

    public void follow() {
        if (isBarred(workbench)) {
            stop();
            return;
        }
        String shown = workbench.perspective();
        boolean advised = shown.equals(Perspective.STUDY) || shown.equals(StudyPerspective.EDITOR);
        follow(advised ? StudyActions.shown(workbench.selection()) : Optional.empty());
        hints.follow(
                switch (shown) {
                    case Perspective.PLAY -> hintInGame();
                    case Perspective.STUDY -> hintInStudy();
                    default -> Optional.empty();
                });
    }

    /** Ends all that is under way. */
    public void stop() {
        follow(Optional.empty());
        hints.follow(Optional.empty());
        review.cancel();
    }

    private void follow(Optional<RuledPosition> position) {
        analysis.follow(position);
        threats.follow(position);
        defences.follow(position);
        solver.follow(position);
    }

    private Optional<Hints.Request> hintInGame() {
        return workbench
                .ownSnapshot()
                .filter(game -> game.personToAct().isPresent())
                .map(game -> new Hints.Request(
                        game.settings().ruleId(), game.settings().openingId(), game.state()));
    }

    private Optional<Hints.Request> hintInStudy() {
        Selection selection = workbench.selection();
        return selection
                .scene()
                .filter(scene -> scene.decision().isPresent())
                .map(scene -> new Hints.Request(
                        scene.ruleId(), selection.record().flatMap(GameRecord::openingId), scene.state()));
    }
}
