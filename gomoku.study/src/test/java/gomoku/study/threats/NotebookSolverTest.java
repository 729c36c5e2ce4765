package gomoku.study.threats;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.study.WithStudy;
import gomoku.study.notebook.Notebook;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class NotebookSolverTest extends WithStudy {
    /** Black's four on k8 also makes an open three. */
    private static final String FOUR_THREE = "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15";

    @Test
    void solvingAddsTheWinAndNumbersIt() {
        NotebookSolver solving = new NotebookSolver(
                study, engine.boards(), () -> Optional.of(solver), service.memory(), progressTasks(), messages);
        study.subscribe(() -> solving.follow(Optional.of(study.notebook().position())));
        Notebook notebook = open("freestyle", FOUR_THREE);
        solving.solve();
        await("the win", () -> study.notebook().position().position().outcome().isPresent());

        assertThat(message()).startsWith("Black wins by fours in 3 moves, starting at k8.");
        assertThat(study.numberedFrom()).hasValue(10);
        assertThat(line()).startsWith(FOUR_THREE + " k8");
        notebook.back();
        assertThat(study.numberedFrom()).hasValue(10);
        tryMoves("b5");
        assertThat(study.numberedFrom()).isEmpty();

        open("freestyle", "h8");
        solving.solve();
        await("the verdict", () -> message().equals("White has no win by fours or threats here."));

        open("renju", "f8 e5 g8 f6 h9 g7 h10 a1 d4");
        solving.solve();
        await("the foul", () -> message().endsWith("Black cannot block at h8, which is a foul: double three."));
        assertThat(line()).endsWith("d4 i9");
    }
}
